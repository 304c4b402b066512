import { say } from './lib/run.js';
import { ensureSandbox } from './lib/sandbox.js';
import { setUp } from './lib/setup.js';

const { source, folder, executable } = setUp({ build: false });
ensureSandbox(executable);
say(`Ready. Electron comes from ${source}, and is in ${folder}`);
