import { launch } from './desktop/launch';

// Imported late, so that they load while Chromium is starting the window's process.
launch(async () => {
  const [{ allHandlers }, { serve }, { openServices }] = await Promise.all([
    import('./host/handlers'),
    import('./desktop/ipc'),
    import('./host/services'),
  ]);
  serve(allHandlers(openServices()));
});
