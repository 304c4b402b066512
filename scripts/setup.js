import { say } from './lib/run.js';
import { setUp } from './lib/setup.js';

const { source, folder } = setUp({ build: false });
say(`Ready. Electron comes from ${source}, and is in ${folder}`);
