import { execFileSync } from 'node:child_process';
import { existsSync, lstatSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { report } from './report';

// Electron's Node shows an archive as a folder unless told not to.
process.noAsar = true;

function megabytesIn(path: string): number {
  const stats = lstatSync(path);
  if (!stats.isDirectory()) return stats.size / 1e6;
  return readdirSync(path).reduce((sum, name) => sum + megabytesIn(join(path, name)), 0);
}

const APP = 'dist/farkle-house';
if (!existsSync(APP)) console.log('  This measures the Linux packages: run `npm run package` first.');
else {
  const electron = dirname(process.execPath);
  const bare = (value: number) => ({ name: 'bare Electron', value });
  report({ name: 'installed', value: megabytesIn(APP), unit: 'MB', baseline: bare(megabytesIn(electron)) });
  report({ name: 'of which the app itself', value: megabytesIn(join(APP, 'resources')), unit: 'MB' });

  const gzipped = execFileSync('tar', ['-czf', '-', '-C', electron, '.'], { maxBuffer: 2 ** 30 }).length / 1e6;
  for (const name of readdirSync('dist').filter((file) => /\.(deb|tar\.gz)$/.test(file))) {
    const baseline = name.endsWith('.gz') ? bare(gzipped) : undefined;
    report({ name, value: megabytesIn(join('dist', name)), unit: 'MB', baseline });
  }
}
