import { expect, type Page } from '@playwright/test';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { App } from './app';

/** The folder of the user's profiles, as another program sees it. */
export function rulesFolder(dataFolder: string) {
  const pathOf = (id: string) => join(dataFolder, 'rules', id);
  mkdirSync(pathOf(''), { recursive: true });
  return {
    pathOf,
    read: (id: string) => readFileSync(pathOf(id), 'utf8'),
    write: (id: string, text: string | Buffer) => writeFileSync(pathOf(id), text),
  };
}

export const profileText = (name: string, rules: object = {}) => JSON.stringify({ format: 1, name, ...rules }, null, 2);

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const card = (page: Page, name: string) => page.getByRole('article', { name, exact: true });
export const target = (page: Page) => page.getByRole('textbox', { name: 'Target score' });
export const json = (page: Page) => page.getByRole('textbox', { name: 'The rules as JSON' });
export const showTab = (page: Page, name: string) => page.getByRole('tab', { name }).click();

export async function openEditor(app: App, id: string): Promise<Page> {
  await app.go(`rules/${id}`);
  await expect(app.page.getByRole('tab', { name: 'Form' })).toBeVisible();
  return app.page;
}

export async function save(page: Page): Promise<void> {
  await button(page, 'Save').click();
  await expect(page.getByText('Saved.', { exact: true })).toBeVisible();
  await expect(page).toHaveURL(/\.json$/);
}

export async function pickAction(page: Page, menu: string, action: string): Promise<void> {
  await button(page, menu).click();
  await page.getByRole('menuitem', { name: action }).click();
}

export async function replaceJson(page: Page, text: string): Promise<void> {
  await json(page).press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}
