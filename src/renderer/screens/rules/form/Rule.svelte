<!-- @component The frame of one rule in the form: it hands over the title and the help, and marks a change. -->
<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import type { Snippet } from 'svelte';
  import { type FieldPath, fieldName, shapeAt, valueAt } from '../../../../shared/model/reading';
  import { RULE_EXAMPLES } from '../../../../shared/text/ruleGuide';
  import { settingOf } from '../../../../shared/text/ruleWords';
  import { getSession } from '../session.svelte';
  import { effectOf } from './effects.svelte';

  interface Props {
    path: FieldPath;
    /** Replaces the plain way of changing it back. */
    onchange?: (value: never) => void;
    children: Snippet<[{ label: string; help: string }]>;
  }

  const { path, onchange, children }: Props = $props();
  const session = getSession();
  const { title: label = '', description: help = '' } = $derived(shapeAt(session.shape, path));
  const was = $derived(session.original && settingOf(session.original, path));
  const changed = $derived(was !== null && session.profile !== null && was !== settingOf(session.profile, path));
  const effects = effectOf();
  const example = $derived(RULE_EXAMPLES[fieldName(path)]);

  function changeBack(): void {
    const old = valueAt(session.original, path);
    const value = old === undefined ? 0 : old;
    if (onchange) onchange(value as never);
    else session.set([path, value]);
  }
</script>

<div class={['rule', { changed }]} data-rule={fieldName(path)}>
  {@render children({ label, help })}
  {#if example}<p class="example muted small"><strong>Example.</strong> {example}</p>{/if}
  {#each effects(fieldName(path)) as line (line)}<p class="effect small" data-effect>{line}</p>{/each}
  {#if changed}
    <button type="button" aria-label="Was: {was}. Change back: {label}" title="Change it back" onclick={changeBack}>
      <RotateCcw /><span class="truncate">Was: {was}</span>
    </button>
  {/if}
</div>

<style>
  .rule {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    min-width: 0;
    scroll-margin: var(--space-6);
  }

  .changed::before {
    content: '';
    position: absolute;
    inset: 0 auto 0 -0.55rem;
    width: 0.2rem;
    border-radius: 1rem;
    background: var(--info);
  }

  .example {
    padding-left: var(--space-3);
    border-left: 2px solid var(--border);
  }

  .effect {
    color: var(--accent);
    font-weight: 550;

    + .effect {
      margin-top: calc(-1 * var(--space-1));
    }
  }

  button {
    display: flex;
    align-items: center;
    align-self: start;
    gap: var(--space-1);
    max-width: 100%;
    min-height: 1.6rem;
    padding: 0 var(--space-2);
    border: 0;
    border-radius: 1rem;
    background: var(--info-soft);
    color: var(--info);
    font-size: var(--text-xs);
    font-weight: 600;
  }
</style>
