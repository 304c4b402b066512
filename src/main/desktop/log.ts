import { app } from 'electron';
import { appendFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { dataFolder } from '../store/dataFolder';
import { makeFolder, moveFile } from '../store/writeAtomically';

const LARGEST_LOG = 1_000_000;

export function logFile(): string {
  return join(dataFolder(), 'errors.log');
}

/** Notes an unexpected error in the local log. `during` says what was going on, such as a channel's name. */
export function logError(during: string, error: unknown): void {
  const detail = typeof error === 'string' ? error : inspect(error);
  const entry = `${new Date().toISOString()} [${app.getVersion()}] ${during}: ${detail}\n`;
  try {
    makeFolder(dataFolder());
    const size = statSync(logFile(), { throwIfNoEntry: false })?.size ?? 0;
    if (size > LARGEST_LOG) moveFile(logFile(), join(dataFolder(), 'errors.old.log'));
    appendFileSync(logFile(), entry);
  } catch {
    // A full disk must not turn one error into two.
    console.error(entry);
  }
}

/** Logs what nothing else caught, in any process. */
export function logUnexpectedErrors(): void {
  process.on('uncaughtException', (error) => logError('main process', error));
  process.on('unhandledRejection', (error) => logError('main process', error));
  app.on('child-process-gone', (_event, { type, reason }) => {
    if (reason !== 'clean-exit' && reason !== 'killed') logError(`${type} process`, reason);
  });
  app.on('web-contents-created', (_event, contents) => {
    contents.on('preload-error', (_event, _path, error) => logError('preload', error));
    contents.on('console-message', ({ level, message, sourceId, lineNumber }) => {
      if (level === 'error') logError('window', `${message} (${sourceId}:${lineNumber})`);
    });
  });
}
