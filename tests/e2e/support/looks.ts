import { expect, type ElectronApplication, type Page } from '@playwright/test';
import axe from 'axe-core';
import { withWindow } from './mainProcess';

export const THEMES = ['light', 'dark'] as const;

/** Waits for the fonts, and for every animation that has an end. */
export async function settle(page: Page): Promise<void> {
  await page.evaluate(async () => {
    const nextFrame = () => new Promise(requestAnimationFrame);
    const isShown = (effect: AnimationEffect | null) => (effect as KeyframeEffect).target?.checkVisibility();
    await nextFrame();
    const ending = document
      .getAnimations()
      .filter(({ playState, effect }) => playState === 'running' && effect?.getComputedTiming().endTime !== Infinity);
    await document.fonts.ready;
    // Not by `finished`, which never settles for what lies in a closed <details>.
    while (ending.some(({ playState, effect }) => playState === 'running' && isShown(effect))) await nextFrame();
    await nextFrame();
  });
}

export async function setTheme(page: Page, theme: string): Promise<void> {
  await page.evaluate((theme) => (document.documentElement.dataset.theme = theme), theme);
  await settle(page);
}

export async function resize(
  electron: ElectronApplication,
  page: Page,
  size: { width: number; height: number; zoom: number },
): Promise<void> {
  await withWindow(
    electron,
    page,
    (window, { width, height, zoom }) => {
      window.setContentSize(width, height);
      window.webContents.setZoomFactor(zoom);
    },
    size,
  );
  await page.waitForFunction(({ width, zoom }) => Math.abs(innerWidth - width / zoom) <= 1, size);
  await settle(page);
}

export async function expectAccessible(page: Page): Promise<void> {
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(axe.source);
  const before = await page.evaluate(() => document.documentElement.dataset.theme);
  for (const theme of THEMES) {
    await setTheme(page, theme);
    const violations = await page.evaluate(async () => {
      // Preloading fetches the style sheets, which the content policy forbids.
      const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({ preload: false });
      return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
    });
    expect(violations, `axe in the ${theme} theme`).toEqual([]);
  }
  if (before) await setTheme(page, before);
}

/** Neither the page nor its main part scrolls sideways. */
export async function expectNoOverflow(page: Page): Promise<void> {
  const overflow = () =>
    page.evaluate(() =>
      Math.max(...[...document.querySelectorAll('html, main')].map((box) => box.scrollWidth - box.clientWidth)),
    );
  await expect.poll(overflow, { message: 'pixels beyond the right edge' }).toBeLessThanOrEqual(0);
}
