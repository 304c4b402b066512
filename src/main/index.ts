import { launch } from './desktop/launch';

// Imported late, so that the host loads while Chromium is starting the window's process.
launch(async () => (await import('./desktop/ipc')).serveWindows());
