import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

async function objections(filePath: string, code: string) {
  const [result] = await eslint.lintText(code, { filePath: `src/${filePath}` });
  return result!.messages.filter(({ ruleId }) => ruleId?.startsWith('no-restricted'));
}

test.each([
  ['main/game/a.ts', "import '../store/b';"],
  ['main/game/deep/a.ts', "import '../../analysis/b';"],
  ['main/game/a.ts', "import 'node:fs';"],
  ['main/game/a.ts', 'Math.random();'],
  ['main/game/a.ts', 'Date.now();'],
  ['main/analysis/a.ts', "import '../store/b';"],
  ['main/store/a.ts', "import '../host/b';"],
  ['main/cli/a.ts', "import 'electron';"],
  ['shared/a.ts', "import '../main/game/b';"],
  ['preload/a.ts', "import '../main/desktop/b';"],
  ['renderer/table/a.ts', "import '../../main/game/b';"],
])('the linter refuses, in %s: %s', async (file, code) => {
  expect(await objections(file, code)).toHaveLength(1);
});

test('the linter allows imports that run the right way', async () => {
  expect(await objections('main/desktop/a.ts', "import '../store/b'; import '../game/b'; import 'electron';")).toEqual(
    [],
  );
  expect(await objections('renderer/table/a.ts', "import '../../shared/b';")).toEqual([]);
});
