<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import type { Snippet } from 'svelte';
  import { type FieldPath, fieldName, shapeAt, valueAt } from '../../../../shared/model/reading';
  import Button from '../../../ui/Button.svelte';
  import IconButton from '../../../ui/IconButton.svelte';
  import { getSession } from '../session.svelte';
  import Rule from './Rule.svelte';

  interface Props {
    path: FieldPath;
    /** What one entry is called. */
    noun: string;
    /** What a new entry starts with, unless `onadd` makes it. */
    usual?: unknown;
    onadd?: () => void;
    /** What to call an entry, in place of its number. */
    nameOf?: (place: number) => string;
    children: Snippet<[number]>;
  }

  const { path, noun, usual, onadd, nameOf, children: entry }: Props = $props();
  const session = getSession();
  const most = $derived(shapeAt(session.shape, path).maxItems ?? Infinity);
  const count = $derived((valueAt(session.profile, path) as unknown[] | undefined)?.length ?? 0);

  function add(): void {
    if (onadd) onadd();
    else session.set([[...path, count], usual]);
  }
</script>

<Rule {path}>
  {#snippet children({ label, help })}
    <div class="row" data-key={fieldName(path)}>
      <div class="heading">
        <strong>{label}</strong>
        <p class="muted small">{help}{count >= most ? ` There can be at most ${most}.` : ''}</p>
      </div>
      <Button icon={Plus} disabled={count >= most} onclick={add}>Add a {noun}</Button>
    </div>
    <!-- Keyed by the count too, so that a half-typed entry does not pass to its neighbour when one is removed. -->
    {#each Array(count).keys() as place (`${place}/${count}`)}
      <div class="entry">
        <div class="grow">{@render entry(place)}</div>
        <IconButton
          icon={Trash2}
          size="small"
          label="Remove {nameOf?.(place) ?? `${noun} ${place + 1}`}"
          onclick={() => session.set([[...path, place], undefined])}
        />
      </div>
    {/each}
  {/snippet}
</Rule>

<style>
  .heading {
    flex: 1 1 12rem;

    strong {
      font-size: 0.93rem;
      font-weight: 600;
    }
  }

  .entry {
    display: flex;
    align-items: start;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-1) var(--space-2) var(--space-3);
    border: 1px solid var(--border);
    border-radius: var(--radius);
  }
</style>
