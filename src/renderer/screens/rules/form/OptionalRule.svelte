<!-- @component A rule that is null while it is off. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { type FieldPath, fieldName, valueAt } from '../../../../shared/model/reading';
  import Switch from '../../../ui/Switch.svelte';
  import { getSession } from '../session.svelte';
  import Rule from './Rule.svelte';
  import Setting from './Setting.svelte';

  interface Props {
    path: FieldPath;
    /** What it starts with when it is switched on. */
    usual: unknown;
    /** In place of a control for each of its keys. */
    children?: Snippet;
  }

  const { path, usual, children: details }: Props = $props();
  const session = getSession();
  const value = $derived(valueAt(session.profile, path) ?? null);
  let remembered: unknown;

  function turn(on: boolean): void {
    remembered = value ?? remembered;
    session.set([path, on ? (remembered ?? usual) : null]);
  }
</script>

<Rule {path}>
  {#snippet children(words)}
    <div data-key={fieldName(path)}><Switch {...words} checked={value !== null} onchange={turn} /></div>
    {#if value !== null}
      <div class="details">
        {#if details}
          {@render details()}
        {:else if value instanceof Object}
          {#each Object.keys(value) as key (key)}<Setting path={[...path, key]} />{/each}
        {:else}
          <Setting {path} label="{words.label}: how many" bare />
        {/if}
      </div>
    {/if}
  {/snippet}
</Rule>

<style>
  .details {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-4);

    > :global(*) {
      flex: 1 1 11rem;
    }

    > :global(:has([type='radio'], [role='switch'])) {
      flex-basis: 100%;
    }

    @container (width >= 29rem) {
      margin-left: 3.15rem;
    }
  }
</style>
