import type { ElectronApplication, Page } from '@playwright/test';
import type * as Electron from 'electron';

export type MainWork<Subject, Arg, Result> = (subject: Subject, arg: Arg) => Result | Promise<Result>;

/**
 * Runs `work` in the main process, between two of its tasks. Playwright's own `evaluate` breaks into whatever code is
 * running there, and its answer is lost if garbage is collected before that code ends.
 */
function betweenTasks<Result>(electron: ElectronApplication, work: string, arg: unknown, targetId?: string) {
  // eslint-disable-next-line no-restricted-syntax
  return electron.evaluate(
    async (electron, { work, arg, targetId }) => {
      await new Promise(setImmediate);
      const { BrowserWindow, webContents } = electron;
      const subject = targetId ? BrowserWindow.fromWebContents(webContents.fromDevToolsTargetId(targetId)!) : electron;
      return (0, eval)(`(${work})`)(subject, arg);
    },
    { work, arg, targetId },
  ) as Promise<Result>;
}

export function inMain<Arg, Result>(
  electron: ElectronApplication,
  work: MainWork<typeof Electron, Arg, Result>,
  arg?: Arg,
): Promise<Result> {
  return betweenTasks(electron, String(work), arg);
}

/** As `inMain`, with the window that shows `page`. */
export async function withWindow<Arg, Result>(
  electron: ElectronApplication,
  page: Page,
  work: MainWork<Electron.BrowserWindow, Arg, Result>,
  arg?: Arg,
): Promise<Result> {
  const devTools = await page.context().newCDPSession(page);
  const { targetInfo } = await devTools.send('Target.getTargetInfo');
  await devTools.detach();
  return betweenTasks(electron, String(work), arg, targetInfo.targetId);
}
