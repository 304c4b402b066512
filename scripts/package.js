import { dist, makePackages } from './lib/package.js';
import { say } from './lib/run.js';
import { setUp } from './lib/setup.js';

makePackages(setUp({ build: true }), { quick: process.argv.includes('--quick') });
say(`The packages are in ${dist}`);
