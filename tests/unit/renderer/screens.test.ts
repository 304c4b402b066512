import { globSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, test } from 'vitest';

const screenOf = (path: string) => /screens\/(\w+)/.exec(path.replaceAll(sep, '/'))?.[1];

test("only the two shells, the window's and the phone's, reach into a screen from outside it", () => {
  const files = globSync('src/renderer/**/*.{ts,svelte}').filter(
    (file) => !['shell', 'phone'].some((shell) => file.includes(join('renderer', shell))),
  );
  const imports = files.flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(/from '(\.[^']+)'/g)].map(([, path]) => ({
      file,
      target: join(dirname(file), path!),
    })),
  );
  const intoScreens = imports.filter(({ target }) => screenOf(target));
  expect(intoScreens).not.toEqual([]);
  expect(intoScreens.filter(({ file, target }) => screenOf(file) !== screenOf(target))).toEqual([]);
});
