<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import { MAX_NAME_LENGTH } from '../../../shared/model/match';
  import OpponentPicker from '../../match/coach/OpponentPicker.svelte';
  import SeatBadge from './SeatBadge.svelte';
  import SeatDice from './SeatDice.svelte';
  import TeamMembers from './TeamMembers.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import TextField from '../../ui/TextField.svelte';
  import type { MatchDraft } from './MatchDraft.svelte';
  import { computerSeat, headStartProblem, nameProblem, type PlannedSeat } from '../../match/setup/seats';

  const { draft, index }: { draft: MatchDraft; index: number } = $props();

  const seat = $derived(draft.seats[index] as PlannedSeat);
  const who = $derived(`player ${index + 1}`);
  const last = $derived(draft.seats.length - 1);

  /** Moving a row in the page takes the focus from its button. */
  async function move(to: number, button: HTMLElement): Promise<void> {
    if (to < 0 || to > last) return;
    draft.moveSeat(index, to);
    await tick();
    button.focus();
  }
</script>

<li>
  <Avatar name={seat.name} seat={index} opponent={seat.opponent} size="2.4rem" />
  <div class="who">
    {#if seat.opponent}
      <p class="computer"><strong class="truncate">{seat.name}</strong> <span class="muted small">Computer</span></p>
    {:else}
      <TextField
        label="Name of {who}"
        hideLabel
        list="known-players"
        maxlength={MAX_NAME_LENGTH}
        error={nameProblem(draft.seats, index)}
        value={seat.name}
        onchange={(name) => (seat.name = name)}
      />
    {/if}
  </div>
  <NumberField
    label="Head start of {who}"
    hideLabel
    title="Head start"
    step={50}
    error={draft.profile && headStartProblem(seat, draft.profile)}
    value={seat.headStart ?? 0}
    onchange={(points) => (seat.headStart = points)}
  />
  <div class="order">
    <IconButton
      size="small"
      icon={ArrowUp}
      label="Move {who} up"
      aria-disabled={index === 0}
      onclick={(event) => move(index - 1, event.currentTarget)}
    />
    <IconButton
      size="small"
      icon={ArrowDown}
      label="Move {who} down"
      aria-disabled={index === last}
      onclick={(event) => move(index + 1, event.currentTarget)}
    />
    <IconButton
      size="small"
      icon={X}
      label="Remove {who}"
      disabled={last === 0}
      onclick={() => draft.seats.splice(index, 1)}
    />
  </div>
  <div class="more stack">
    {#if seat.opponent}
      <OpponentPicker
        label="Opponent for {who}"
        seat={index}
        value={seat.opponent}
        onchange={(opponent) => Object.assign(seat, computerSeat(draft.seats.toSpliced(index, 1), opponent))}
      />
    {/if}
    {#if seat.members}<TeamMembers {seat} {who} />{/if}
    {#if draft.profile?.badges}<SeatBadge {seat} {who} tier={draft.table?.tier} />{/if}
    {#if draft.profile?.loadedDice && draft.kind === 'virtual'}<SeatDice {seat} profile={draft.profile} {who} />{/if}
  </div>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) 5.8rem auto;
    align-items: start;
    gap: var(--space-2);
    padding-block: 0.35rem;

    &:has(.more > :global(*)):not(:last-child) {
      margin-bottom: 0.35rem;
      padding-bottom: 0.7rem;
      border-bottom: 1px solid var(--border);
    }
  }

  .computer,
  .order {
    display: flex;
    align-items: center;
    min-height: var(--control-height);
  }

  .computer {
    gap: var(--space-2);
    padding-left: 0.75rem;
  }

  .more {
    grid-column: 2 / -1;

    &:not(:has(*)) {
      display: none;
    }
  }

  @media (width < 520px) {
    li {
      grid-template-columns: auto minmax(0, 1fr) 4.5rem auto;
      gap: var(--space-1);
    }
  }
</style>
