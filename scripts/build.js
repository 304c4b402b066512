import { ensureBuild } from './lib/build.js';
import { ensurePackages } from './lib/packages.js';

ensurePackages();
ensureBuild();
