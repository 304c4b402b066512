import { autocompletion, type CompletionContext, type CompletionResult } from '@codemirror/autocomplete';
import { syntaxTree } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { type EditorView, hoverTooltip, type Tooltip } from '@codemirror/view';
import type { Shape } from '../../../../shared/model/reading';
import { helpAt, suggestionsAt } from './suggestions';

/** Completion, and help under the pointer, from the schema. */
export function assistance(shape: Shape): Extension {
  function complete(context: CompletionContext): CompletionResult | null {
    const { state, pos, explicit } = context;
    if (syntaxTree(state).resolveInner(pos, -1).name === 'comment') return null;
    if (!explicit && !context.matchBefore(/(?:[{,:]|^)\s*"[\w$-]*|[a-z]|: /)) return null;
    const { from, to, options } = suggestionsAt(shape, state.doc.toString(), pos);
    // The list is filtered by what is typed so far, and a choice replaces the whole word.
    const replacing = options.map(({ apply: insert, ...option }) => ({
      ...option,
      apply: (view: EditorView): void =>
        view.dispatch({ changes: { from, to, insert }, selection: { anchor: from + insert.length } }),
    }));
    return { from, options: replacing };
  }

  function explain(view: EditorView, pos: number): Tooltip | null {
    const textContent = helpAt(shape, view.state.doc.toString(), pos);
    if (!textContent) return null;
    const dom = Object.assign(document.createElement('div'), { className: 'cm-help', textContent });
    return { pos, above: true, create: () => ({ dom }) };
  }

  return [autocompletion({ override: [complete], icons: false }), hoverTooltip(explain)];
}
