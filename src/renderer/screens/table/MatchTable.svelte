<!-- @component Plays a match: the scene, its controls and its keys. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { MatchView } from '../../../shared/model/view';
  import TableDice from '../../match/dice/TableDice.svelte';
  import Controls from '../../match/play/Controls.svelte';
  import MatchMenu from './MatchMenu.svelte';
  import Result from '../../match/play/Result.svelte';
  import TableKeys, { type TableKey } from '../../match/play/TableKeys.svelte';
  import { TablePlay, type BeforeMove } from '../../match/play/TablePlay.svelte';
  import SidePanel from '../../match/table/SidePanel.svelte';
  import { playCue } from '../../match/sound/cues';
  import { sceneOf } from '../../match/viewFacts';
  import TableScene from '../../match/table/TableScene.svelte';

  interface Props {
    /** The view to start from. */
    opened: MatchView;
    /** On a guest's screen, which has the buttons only in their own turn. */
    guest?: boolean;
    beforeMove?: BeforeMove;
    /** The screen's own keys. */
    moreKeys?: TableKey[];
    /** On the felt, above the dice. */
    caption?: Snippet<[TablePlay]>;
    /** Small buttons beside "Best dice". */
    tools?: Snippet<[TablePlay]>;
    /** In the side panel, above the score sheet. `landed` does not give away a throw that is still in the air. */
    aside?: Snippet<[table: TablePlay, landed: MatchView]>;
    /** More small buttons, beside the name of the rules. */
    menu?: Snippet<[TablePlay]>;
    /** On a seat's plaque. */
    plaque?: Snippet<[table: TablePlay, seat: number]>;
    /** The buttons on the result card. */
    afterwards: Snippet<[TablePlay]>;
  }

  const {
    opened,
    guest = false,
    beforeMove,
    moreKeys,
    caption: above,
    tools: moreTools,
    aside,
    menu,
    plaque,
    afterwards,
  }: Props = $props();

  const table = untrack(() => new TablePlay(opened, (move, play) => beforeMove?.(move, play) ?? true));
  let keysListed = $state(false);

  $effect(() => table.watch(prefersReducedMotion.current));

  $effect(() => {
    if (table.selection.length > 0) untrack(() => playCue('pick'));
  });
</script>

<TableKeys {table} {moreKeys} bind:listed={keysListed} />

<TableScene
  view={table.view}
  selection={table.selection}
  aiming={table.aiming !== undefined}
  worth={table.keep?.points}
  suggested={table.suggested}
  onthrow={() => table.act('roll')}
  ontake={table.offer ? () => table.take() : undefined}
  onpick={table.choosing ? (die) => table.toggle(die) : undefined}
>
  {#snippet caption()}{@render above?.(table)}{/snippet}
  {#snippet seatNote(seat)}{@render plaque?.(table, seat)}{/snippet}
  {#snippet overlay()}
    {#if !table.view.turn}<Result view={table.view}>{@render afterwards(table)}</Result>{/if}
  {/snippet}
  {#snippet controls(rolling)}
    {const seat = $derived(rolling ? sceneOf(table.view)?.seat : table.view.turn?.seat)}
    {#if seat !== undefined && (!guest || seat === table.view.you)}
      <Controls {table} {rolling}>
        {#snippet tools()}{@render moreTools?.(table)}{/snippet}
      </Controls>
    {/if}
  {/snippet}
  {#snippet side(landed)}
    <MatchMenu {table} onkeys={() => (keysListed = true)}>{@render menu?.(table)}</MatchMenu>
    {@render aside?.(table, landed)}
    <TableDice view={landed} />
    <SidePanel view={landed} />
  {/snippet}
</TableScene>
