<script lang="ts">
  import { closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
  import { defaultKeymap } from '@codemirror/commands';
  import { bracketMatching, indentOnInput } from '@codemirror/language';
  import { lintGutter, setDiagnostics } from '@codemirror/lint';
  import type { ChangeSpec } from '@codemirror/state';
  import { EditorView, keymap, lineNumbers } from '@codemirror/view';
  import { untrack } from 'svelte';
  import Button from '../../../ui/Button.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import { getSession } from '../session.svelte';
  import { assistance } from './assistance';
  import { jsonLook } from './language';

  const session = getSession();
  const [problem, ...others] = $derived(session.problems);

  const view = new EditorView({
    doc: session.text,
    extensions: [
      lineNumbers(),
      lintGutter(),
      jsonLook,
      assistance(session.shape),
      closeBrackets(),
      bracketMatching(),
      indentOnInput(),
      keymap.of([...closeBracketsKeymap, ...defaultKeymap]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'The rules as JSON', tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && state.doc.toString() !== session.text) session.type(state.doc.toString());
      }),
    ],
  });

  /** Only the part that differs is replaced, so that the cursor keeps its place. */
  function difference(old: string, text: string): ChangeSpec {
    let from = 0;
    let tail = 0;
    const shortest = Math.min(old.length, text.length);
    while (from < shortest && old[from] === text[from]) from++;
    while (tail < shortest - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
    return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
  }

  function within(offset: number): number {
    return Math.min(offset, view.state.doc.length);
  }

  function showProblem(): void {
    if (!problem) return;
    view.dispatch({ selection: { anchor: within(problem.from), head: within(problem.to) }, scrollIntoView: true });
    view.focus();
  }

  function mount(box: HTMLElement): () => void {
    box.append(view.dom);
    return (): void => view.destroy();
  }

  $effect(() => {
    const { text } = session;
    const shown = view.state.doc.toString();
    if (text !== shown) untrack(() => view.dispatch({ changes: difference(shown, text) }));
  });

  $effect(() => {
    const marks = session.problems.map(({ from, to, message }) => ({
      from: within(from),
      to: within(to),
      message,
      severity: 'error' as const,
    }));
    untrack(() => view.dispatch(setDiagnostics(view.state, marks)));
  });
</script>

<div class="editor" {@attach mount}></div>
{#if problem}
  <Notice tone="bad">
    Line {problem.line}: {problem.message}{others.length > 0 ? ` (And ${others.length} more.)` : ''}
    {#snippet actions()}<Button size="small" onclick={showProblem}>Show me</Button>{/snippet}
  </Notice>
{:else}
  <p class="muted small">
    <kbd>Ctrl</kbd> <kbd>Space</kbd> lists what can go at the cursor. Comments are kept, also when you use the form.
  </p>
{/if}

<style>
  .editor {
    flex: 1 1 16rem;
    min-height: 12rem;
    overflow: hidden;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius);
    background: light-dark(var(--raised), var(--sunken));

    &:focus-within {
      outline: 2px solid var(--focus);
      outline-offset: -1px;
    }
  }
</style>
