// Where the packaged app starts. Its fuses keep it from running as plain Node, so the command line runs here too.

if (process.argv.includes('--command-line')) {
  // Electron starts Chromium only once this module has run to its end, so a command needs no display. Electron's own
  // exit() would start Chromium in order to stop it.
  process.exit = (code = process.exitCode) => {
    process.emit('exit', Number(code ?? 0));
    return /** @type {{ reallyExit(code: number): never }} */ (/** @type {unknown} */ (process)).reallyExit(
      Number(code ?? 0),
    );
  };
  // Left to Electron, an unexpected error would wait in a dialog.
  process.on('uncaughtException', crash);
  process.argv = [process.execPath, 'farkle-house', ...process.argv.slice(process.argv.indexOf('--') + 1)];
  await start('cli').catch(crash);
  await new Promise((flushed) => process.stdout.write('', flushed));
  process.exit();
}
await start('index');

/** @param {string} name @returns {Promise<unknown>} */
function start(name) {
  return import(`./out/main/${name}.js`);
}

/** @param {unknown} error @returns {never} */
function crash(error) {
  console.error(error);
  process.exit(1);
}

export {};
