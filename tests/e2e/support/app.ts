import { _electron, expect, type ElectronApplication, type Page } from '@playwright/test';
import type * as Electron from 'electron';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expectAccessible, expectNoOverflow, resize, setTheme, settle, THEMES } from './looks';
import { inMain, withWindow, type MainWork } from './mainProcess';

export interface LaunchOptions {
  /** The first throws, such as `115234,1D5`. */
  script?: string;
  /** The seed of the throws after those. Without it, it is 1. */
  seed?: number;
  args?: string[];
  env?: Record<string, string>;
  dataFolder?: string;
}

export const ELECTRON = process.env.FARKLE_HOUSE_ELECTRON ?? 'electron';
export const APP_ARGS = [process.cwd(), ...(process.env.FARKLE_HOUSE_FLAGS?.match(/\S+/g) ?? [])];

/** The real app on one data folder, through any number of restarts. */
export class App {
  electron!: ElectronApplication;
  /** The main window. Each start makes a new one. */
  page!: Page;
  /** Errors in any window's console. The test fails unless it is empty at the end. */
  readonly errors: string[] = [];
  private running = false;

  constructor(readonly dataFolder: string) {}

  get env(): Record<string, string> {
    return {
      ...(process.env as Record<string, string>),
      FARKLE_HOUSE_DATA: this.dataFolder,
      FARKLE_HOUSE_LOOPBACK: '1',
    };
  }

  async start({ script, seed = 1, args = [], env }: LaunchOptions = {}): Promise<Page> {
    this.electron = await _electron.launch({
      executablePath: ELECTRON,
      args: [...APP_ARGS, ...args],
      env: { ...this.env, FARKLE_HOUSE_SEED: String(seed), ...(script && { FARKLE_HOUSE_SCRIPT: script }), ...env },
      timeout: 120_000,
    });
    this.running = true;
    this.electron.on('close', () => (this.running = false));
    const context = this.electron.context();
    context.setDefaultTimeout(45_000);
    context.on('weberror', (error) => this.errors.push(error.error().stack ?? error.error().message));
    context.on('console', (message) => {
      if (message.type() === 'error') this.errors.push(message.text());
    });
    this.page = await this.electron.firstWindow({ timeout: 120_000 });
    await this.page.waitForURL(/^app:/);
    return this.page;
  }

  async quit(): Promise<void> {
    if (this.running) await this.electron.close();
  }

  /** Ends the app as a crash would, with no chance to save. */
  async kill(): Promise<void> {
    const gone = Promise.all([once(this.electron.process(), 'exit'), this.electron.waitForEvent('close')]);
    process.kill(await this.inMain(() => process.pid), 'SIGKILL');
    await gone;
  }

  /** Quits, if the app still runs, and starts again. Scripted dice start over, from the options given here. */
  async restart(options?: LaunchOptions): Promise<Page> {
    await this.quit();
    return this.start(options);
  }

  inMain<Arg, Result>(work: MainWork<typeof Electron, Arg, Result>, arg?: Arg): Promise<Result> {
    return inMain(this.electron, work, arg);
  }

  withWindow<Result>(page: Page, work: MainWork<Electron.BrowserWindow, void, Result>): Promise<Result> {
    return withWindow(this.electron, page, work);
  }

  async go(route: string): Promise<void> {
    await this.page.evaluate((hash) => (location.hash = hash), `#/${route}`);
  }

  /** Runs the command line on the same data folder, and returns what it prints. */
  cli(...args: string[]): string {
    const env = { ...this.env, ELECTRON_RUN_AS_NODE: '1' };
    return execFileSync(ELECTRON, ['out/main/cli.js', ...args], { env, encoding: 'utf8', stdio: 'pipe' });
  }

  /** From now on the open dialog picks these files. With none, it is cancelled. */
  async stubOpenDialog(...paths: string[]): Promise<void> {
    await this.inMain(({ dialog }, filePaths) => {
      dialog.showOpenDialog = async () => ({ canceled: filePaths.length === 0, filePaths });
    }, paths);
  }

  /** From now on the save dialog picks this file. With none, it is cancelled. */
  async stubSaveDialog(path = ''): Promise<void> {
    await this.inMain(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: !filePath, filePath });
    }, path);
  }

  async clickMenu(id: string): Promise<void> {
    const found = await this.inMain(({ Menu }, id) => {
      const item = Menu.getApplicationMenu()?.getMenuItemById(id);
      item?.click();
      return Boolean(item);
    }, id);
    expect(found, `the menu item "${id}"`).toBe(true);
  }

  /** Sets the size of the page. At 900, 600 and a zoom of 2, it has 450 by 300 CSS pixels. */
  resize(width: number, height: number, zoom = 1, page = this.page): Promise<void> {
    return resize(this.electron, page, { width, height, zoom });
  }

  /** axe finds no violation in either theme. */
  expectAccessible(page = this.page): Promise<void> {
    return expectAccessible(page);
  }

  /** The screen passes axe, and holds in the smallest window at 100% and at 200%. */
  async expectSound(): Promise<void> {
    await this.expectAccessible();
    for (const zoom of [1, 2]) {
      await this.resize(900, 600, zoom);
      await expectNoOverflow(this.page);
    }
    await this.resize(1280, 800);
  }

  /** Saves the window as `.cache/screenshots/NAME.png`, zoom and all. */
  async screenshot(name: string, page = this.page): Promise<string> {
    await settle(page);
    const png = await this.withWindow(page, async (window) => (await window.capturePage()).toPNG().toString('base64'));
    const path = join('.cache/screenshots', `${name}.png`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, png, 'base64');
    return path;
  }

  /** Saves NAME-dark and NAME-light at 1280 by 800, NAME-small at 900 by 600, and NAME-zoom at 200% of that. */
  async screenshots(name: string): Promise<void> {
    await this.resize(1280, 800);
    for (const theme of THEMES) {
      await setTheme(this.page, theme);
      await this.screenshot(`${name}-${theme}`);
    }
    await this.resize(900, 600);
    await this.screenshot(`${name}-small`);
    await this.resize(900, 600, 2);
    await this.screenshot(`${name}-zoom`);
    await this.resize(1280, 800);
  }
}
