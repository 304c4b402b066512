import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

/** CodeMirror's own JSON grammar has no comments. */
const jsonWithComments = StreamLanguage.define({
  startState: () => ({ depth: 0, inComment: false }),
  token(stream, state): string | null {
    if (state.inComment || stream.match('/*')) {
      state.inComment = !stream.match(/^.*?\*\//);
      if (state.inComment) stream.skipToEnd();
      return 'comment';
    }
    if (stream.match(/^\/\/.*/)) return 'comment';
    if (stream.match(/^"(?:[^"\\]|\\.)*"?/)) return stream.match(/^\s*:/, false) ? 'propertyName' : 'string';
    if (stream.match(/^(?:-?\d[\d.e+-]*|true|false|null)/i)) return 'number';
    const character = stream.next() ?? ' ';
    if ('{['.includes(character)) state.depth++;
    if ('}]'.includes(character)) state.depth--;
    return null;
  },
  indent: ({ depth }, after, { unit }) => Math.max(0, depth - (/^\s*[}\]]/.test(after) ? 1 : 0)) * unit,
  languageData: {
    commentTokens: { line: '//' },
    closeBrackets: { brackets: ['{', '[', '"'] },
    indentOnInput: /^\s*[}\]]$/,
  },
});

const colours = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--accent)' },
  { tag: tags.string, color: 'var(--good)' },
  { tag: tags.number, color: 'var(--info)' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
]);

const theme = EditorView.theme({
  '&': { height: '100%', fontSize: '0.9rem' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--font-code)', lineHeight: '1.55' },
  '.cm-content': { caretColor: 'var(--text)' },
  '.cm-gutters': { border: 'none', background: 'var(--surface)', color: 'var(--muted)' },
  '&.cm-focused .cm-matchingBracket': { background: 'var(--accent-soft)' },
  '.cm-lintRange-error': { background: 'var(--bad-soft)', textDecoration: 'underline wavy var(--bad)' },
  '.cm-tooltip': {
    border: '1px solid var(--border-strong)',
    borderRadius: 'var(--radius-sm)',
    background: 'var(--raised)',
  },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--accent-soft)', color: 'var(--text)' },
  '.cm-completionDetail': { color: 'var(--muted)', fontFamily: 'var(--font-body)', fontStyle: 'normal' },
  '.cm-help, .cm-diagnostic': { maxWidth: '26rem', padding: 'var(--space-2)' },
});

export const jsonLook: Extension = [jsonWithComments, syntaxHighlighting(colours), theme];
