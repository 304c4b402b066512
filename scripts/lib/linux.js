import { chmodSync, mkdirSync, readdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { copy } from './files.js';
import { manifestOf, onPath, outputOf, root, run, say } from './run.js';

// electron-builder's own .deb target downloads its tools, which dpkg-deb and tar make needless.

const { name, version, description, author } = manifestOf(root);

/** What the executable links to, or loads as it starts. The "t64" packages of newer systems provide these names. */
const DEPENDS = [
  ...['libasound2', 'libatk-bridge2.0-0', 'libatk1.0-0', 'libatspi2.0-0', 'libc6 (>= 2.34)', 'libcairo2', 'libcups2'],
  ...['libdbus-1-3', 'libexpat1', 'libgbm1', 'libgcc-s1', 'libglib2.0-0', 'libgtk-3-0', 'libnspr4', 'libnss3'],
  ...['libpango-1.0-0', 'libstdc++6', 'libudev1', 'libx11-6', 'libxcb1', 'libxcomposite1', 'libxdamage1', 'libxext6'],
  ...['libxfixes3', 'libxkbcommon0', 'libxrandr2'],
];

/**
 * Turns electron-builder's folder into dist/farkle-house, a portable archive of it, and a .deb.
 * @param {string} dist @param {{ quick: boolean }} options @returns {void}
 */
export function packageForLinux(dist, { quick }) {
  const app = join(dist, name);
  renameSync(join(dist, process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`), app);
  copy(join(root, 'packaging/linux', name), join(app, name));
  run('chmod', ['-R', 'u=rwX,go=rX', app]);

  say('Making the portable archive…');
  const archive = `${name}-${version}-linux-${process.arch}.tar.gz`;
  run('tar', ['--owner=0', '--group=0', '-I', quick ? 'gzip -1' : 'gzip', '-cf', archive, name], { cwd: dist });

  if (!onPath('dpkg-deb')) return say('There is no dpkg-deb here, so no .deb was made.');
  say('Making the .deb…');
  const tree = join(dist, 'deb');
  layOutDeb(tree, app);
  run('dpkg-deb', ['--root-owner-group', ...(quick ? ['-Zgzip', '-z1'] : ['-Zxz']), '--build', tree, dist]);
  rmSync(tree, { recursive: true });
}

/** @param {string} tree @param {string} app @returns {void} */
function layOutDeb(tree, app) {
  /** @param {string} path @returns {string} */
  const place = (path) => {
    mkdirSync(dirname(join(tree, path)), { recursive: true });
    return join(tree, path);
  };
  copy(app, place(`usr/lib/${name}`));
  symlinkSync(`../lib/${name}/${name}`, place(`usr/bin/${name}`));
  copy(join(root, `packaging/linux/${name}.desktop`), place(`usr/share/applications/${name}.desktop`));
  copy(join(root, 'LICENSE'), place(`usr/share/doc/${name}/copyright`));

  const icons = join(root, 'packaging/icons');
  copy(join(icons, 'icon.svg'), place(`usr/share/icons/hicolor/scalable/apps/${name}.svg`));
  for (const png of readdirSync(icons).filter((file) => file.endsWith('.png'))) {
    const size = basename(png, '.png');
    copy(join(icons, png), place(`usr/share/icons/hicolor/${size}x${size}/apps/${name}.png`));
  }

  writeFileSync(place('DEBIAN/control'), control(parseInt(outputOf('du', ['-sk', tree]) ?? '0')));
  run('chmod', ['-R', 'u=rwX,go=rX', tree]);
  // Where a user may not make namespaces, as on Ubuntu 24.04, Chromium's sandbox needs this helper to be setuid.
  chmodSync(join(tree, `usr/lib/${name}/chrome-sandbox`), 0o4755);
}

/** @param {number} kilobytes @returns {string} */
function control(kilobytes) {
  return `Package: ${name}
Version: ${version}
Architecture: ${process.arch === 'x64' ? 'amd64' : process.arch}
Maintainer: ${author}
Installed-Size: ${kilobytes}
Depends: ${DEPENDS.join(', ')}
Recommends: fonts-dejavu-core, xdg-utils
Section: games
Priority: optional
Description: dice game Farkle, under your own house rules
 ${description}.
 Play with friends or against the computer, keep score for real dice, and
 review past matches.
`;
}
