<!-- @component A sheet as it was written, with what each cell was taken for. Each row and column can be put right. -->
<script lang="ts">
  import type { Mark, SheetLayout, ShownTable } from '../../../../shared/model/sheet';
  import Panel from '../../../ui/Panel.svelte';
  import Scroller from '../../../ui/Scroller.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import type { SheetDraft } from './SheetDraft.svelte';

  const { draft, table, layout }: { draft: SheetDraft; table: ShownTable; layout: SheetLayout | null } = $props();

  const LAYOUTS: { value: SheetLayout | null; label: string }[] = [
    { value: 'across', label: 'Across the top' },
    { value: 'down', label: 'Down the side' },
    { value: 'turns', label: 'A row a turn' },
  ];
  const ROLES = { name: 'Name', turn: 'Turn', total: 'Total', label: 'Heading', aside: 'Set aside' };

  /** What a line of turns is depends on which way the players run. */
  function marksOf(isColumn: boolean): [Mark['as'], string][] {
    const along = layout === 'turns' ? 'points' : isColumn === (layout === 'down') ? 'round' : 'player';
    const ignored: [Mark['as'], string] = ['ignored', 'ignored'];
    return layout === 'turns' && !isColumn ? [ignored] : [['turns', along], ['total', 'total'], ignored];
  }
</script>

{#snippet heading(line: string, isColumn: boolean)}
  {const mark = $derived(draft.markOf(table.index, line))}
  <th scope={isColumn ? 'col' : 'row'}>
    <select
      class={{ marked: mark }}
      aria-label="{isColumn ? 'Column' : 'Row'} {line}"
      bind:value={() => mark ?? '', (as) => draft.mark(table.index, line, as || undefined)}
    >
      <option value="">{line}</option>
      {#each marksOf(isColumn) as [as, word] (as)}<option value={as}>{line}: {word}</option>{/each}
    </select>
  </th>
{/snippet}

<Panel title="How it was read" subtitle="Click the letter of a column, or the number of a row, to say what it is.">
  <Segmented
    label="The players are"
    options={LAYOUTS}
    value={draft.choices.layout ?? layout}
    onchange={(chosen) => draft.choose({ layout: chosen ?? undefined, game: undefined })}
  />
  <Scroller label="The sheet as it was written" maxHeight="26rem">
    <table>
      <thead>
        <tr>
          <td></td>
          {#each table.columns as line (line)}{@render heading(line, true)}{/each}
        </tr>
      </thead>
      <tbody>
        {#each table.rows as { line, cells } (line)}
          <tr>
            {@render heading(line, false)}
            {#each cells as { text, role, why }, column (column)}
              <td class={role} title={why && `${text}: ${why}`}>
                {text}{#if role === 'aside'}<span class="sr-only">, set aside</span>{/if}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </Scroller>
  <p class="row small">
    {#each Object.entries(ROLES) as [role, word] (role)}<span class={['key', role]}>{word}</span>{/each}
    {#if table.cut}<span class="muted">Only a part is shown. All of it was read.</span>{/if}
  </p>
</Panel>

<style>
  table {
    width: auto;
    border-collapse: collapse;
    font-size: var(--text-sm);
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    border: 1px solid var(--border);
  }

  th,
  thead td {
    padding: 0;
    background: var(--sunken);
  }

  thead {
    position: sticky;
    top: 0;
    z-index: 1;
  }

  td {
    position: relative;
    min-width: 4rem;
    max-width: 14rem;
    padding: 0.2em 0.6em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  select {
    min-width: 100%;
    padding: 0.3em 0.4em;
    border: 0;
    background: var(--sunken);
    color: var(--muted);
    font: inherit;
    cursor: pointer;
    field-sizing: content;
    outline-offset: -2px;

    &:hover,
    &.marked {
      color: var(--accent);
    }
  }

  .key {
    padding: 0.1em 0.6em;
    border: 1px solid var(--border);
    border-radius: var(--radius-sm);
  }

  .name {
    background: var(--accent-soft);
    font-weight: 700;
  }

  .turn {
    background: var(--good-soft);
    text-align: right;
  }

  .total {
    background: var(--info-soft);
    font-style: italic;
    text-align: right;
  }

  .label,
  .aside {
    color: var(--muted);
  }

  .aside {
    text-decoration: line-through;
  }
</style>
