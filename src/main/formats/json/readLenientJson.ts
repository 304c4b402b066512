import type { Node } from 'jsonc-parser';
import type { z } from 'zod';
import { childOf } from '../../../shared/text/jsonEdit';
import type { FieldProblem, FileProblem } from '../../../shared/model/reading';
import { ok, type Result } from '../../../shared/model/result';
import { checkValue } from './checkValue';
import { shapeOf } from './shape';
import { parseSyntax, type PlacedProblem } from './syntax';
import { tidy } from './tidy';

const MOST_PROBLEMS = 20;

/** Marks the value at fault, or its key where the key is wrong or the value is a whole section. */
function placed(problem: FieldProblem, tree: Node): PlacedProblem {
  let node = tree;
  for (const step of problem.path) {
    const child = childOf(node, step);
    if (!child) break;
    node = child;
  }
  const key = node.parent?.type === 'property' ? node.parent.children?.[0] : undefined;
  const mark = problem.code === 'unknown-key' || node.children ? (key ?? node) : node;
  return { ...problem, from: mark.offset, to: mark.offset + (mark.children ? 1 : mark.length) };
}

function refused(text: string, fileName: string, found: PlacedProblem[]): { ok: false; error: FileProblem } {
  const problems = found.slice(0, MOST_PROBLEMS).map((problem) => ({
    ...problem,
    line: text.slice(0, problem.from).split(/\r\n|[\r\n\u0085\u2028\u2029]/).length,
  }));
  const [first] = problems;
  const message = `${fileName}, line ${first?.line}: ${first?.message}`;
  return { ok: false, error: { code: first?.code ?? 'syntax', message, problems } };
}

/**
 * Reads JSON as people write it: with comments, trailing commas, any letter case, stray spaces and quoted numbers.
 * The schema's objects should be strict, so that no key is ignored. `vet` may refuse a value that fits the schema.
 */
export function readLenientJson<Value>(
  text: string,
  schema: z.ZodType<Value>,
  fileName: string,
  vet?: (value: Value) => FieldProblem | null,
): Result<Value, FileProblem> {
  const syntax = parseSyntax(text);
  if ('problem' in syntax) return refused(text, fileName, [syntax.problem]);
  const { value, problems } = tidy(text, syntax.tree, shapeOf(schema));
  const checked = checkValue(value, schema);
  if (!checked.ok) {
    const wrong = checked.problems.map((problem) => placed(problem, syntax.tree));
    return refused(text, fileName, checked.problems[0].code === 'newer-format' ? wrong : [...problems, ...wrong]);
  }
  if (problems.length > 0) return refused(text, fileName, problems);
  const objection = vet?.(checked.value);
  return objection ? refused(text, fileName, [placed(objection, syntax.tree)]) : ok(checked.value);
}
