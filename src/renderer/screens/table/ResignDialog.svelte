<script lang="ts">
  import type { MatchView } from '../../../shared/model/view';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  interface Props {
    view: MatchView;
    /** The seats that may resign. */
    seats: readonly number[];
    onresign: (seat: number) => void;
    onclose: () => void;
  }

  const { view, seats, onresign, onclose }: Props = $props();
  const group = $props.id();

  let chosen = $state<number>();
  const several = $derived(seats.length > 1);
  const leaving = $derived(several ? chosen : seats[0]);
  const othersPlayOn = $derived(view.seats.filter(({ contending }) => contending).length > 2);

  function resign(): void {
    if (leaving !== undefined) onresign(leaving);
    onclose();
  }
</script>

<Dialog
  title={several ? 'Who resigns?' : 'Resign this match?'}
  width={seats.length > 5 ? 'medium' : 'narrow'}
  {onclose}
>
  {#if several}
    <div class="columns" role="radiogroup" aria-label="Player">
      {#each seats as seat (seat)}
        {const name = $derived(view.seats[seat]?.name ?? '')}
        <label>
          <input type="radio" name={group} value={seat} bind:group={chosen} />
          <Avatar {name} {seat} size="1.6rem" />
          <span class="grow">{name}</span>
        </label>
      {/each}
    </div>
  {/if}
  <p>
    {othersPlayOn ? 'The others play on.' : 'That ends the match.'} To take a break instead, just leave the table: every move
    is saved.
  </p>
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="danger" disabled={leaving === undefined} onclick={resign}>Resign</Button>
  {/snippet}
</Dialog>

<style>
  .columns {
    --column: 16rem;

    align-items: stretch;
    gap: var(--space-1);
  }

  label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: 0.35rem var(--space-3);
    border: 1px solid var(--border);
    border-radius: var(--radius);
    line-height: 1.2;
    overflow-wrap: anywhere;
    cursor: pointer;
    accent-color: var(--accent);

    &:has(:checked) {
      border-color: var(--accent);
      background: var(--accent-soft);
    }
  }
</style>
