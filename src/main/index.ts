import { launch } from './app/launch';

// Imported late, so that they load while Chromium is starting the window's process.
launch(async () => {
  const [{ allHandlers }, { serve }, { openServices }] = await Promise.all([
    import('./app/handlers'),
    import('./app/ipc'),
    import('./app/services'),
  ]);
  serve(allHandlers(openServices()));
});
