import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

async function objections(filePath: string, code: string) {
  const [result] = await eslint.lintText(code, { filePath: `src/${filePath}` });
  return result!.messages.filter(({ ruleId }) => ruleId?.startsWith('no-restricted'));
}

test.each([
  ['main/engine/a.ts', "import '../store/b';"],
  ['main/engine/deep/a.ts', "import '../../analysis/b';"],
  ['main/engine/a.ts', "import 'node:fs';"],
  ['main/engine/a.ts', 'Math.random();'],
  ['main/engine/a.ts', 'Date.now();'],
  ['main/analysis/a.ts', "import '../store/b';"],
  ['main/store/a.ts', "import '../app/b';"],
  ['main/cli/a.ts', "import 'electron';"],
  ['shared/a.ts', "import '../main/engine/b';"],
  ['preload/a.ts', "import '../main/app/b';"],
  ['renderer/table/a.ts', "import '../../main/engine/b';"],
])('the linter refuses, in %s: %s', async (file, code) => {
  expect(await objections(file, code)).toHaveLength(1);
});

test('the linter allows imports that run the right way', async () => {
  expect(await objections('main/app/a.ts', "import '../store/b'; import '../engine/b'; import 'electron';")).toEqual(
    [],
  );
  expect(await objections('renderer/table/a.ts', "import '../../shared/b';")).toEqual([]);
});
