<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot';
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import Users from '@lucide/svelte/icons/users';
  import { tick } from 'svelte';
  import { MAX_SEATS } from '../../../shared/model/match';
  import { badgeBox } from '../../match/dice/badgeBox.svelte';
  import KnownPlayers from '../../match/history/KnownPlayers.svelte';
  import FairStart from './FairStart.svelte';
  import Button from '../../ui/Button.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Switch from '../../ui/Switch.svelte';
  import type { MatchDraft } from './MatchDraft.svelte';
  import SeatRow from './SeatRow.svelte';
  import { computerSeat, personSeat, teamSeat, type PlannedSeat } from '../../match/setup/seats';

  const { draft }: { draft: MatchDraft } = $props();

  let list: HTMLElement;
  const full = $derived(draft.seats.length >= MAX_SEATS);

  async function add(seat: PlannedSeat): Promise<void> {
    draft.addSeat(seat, badgeBox.badges);
    await tick();
    if (seat.members) list.lastElementChild?.scrollIntoView({ block: 'nearest' });
    const name = list.lastElementChild?.querySelector('input');
    name?.focus();
    name?.select();
  }
</script>

<Panel title="Players">
  <div>
    <div class="heads eyebrow" aria-hidden="true"><span>In playing order</span><span>Head start</span></div>
    <ol class="plain-list" bind:this={list}>
      {#each draft.seats as seat, index (seat)}<SeatRow {draft} {index} />{/each}
    </ol>
  </div>
  <div class="row">
    <Button icon={UserPlus} data-repeats disabled={full} onclick={() => add(personSeat(draft.seats))}>
      Add a person
    </Button>
    {#if draft.kind === 'virtual'}
      <Button
        icon={Bot}
        data-repeats
        disabled={full}
        onclick={() => draft.addSeat(computerSeat(draft.seats), badgeBox.badges)}
      >
        Add the computer
      </Button>
    {/if}
    <Button variant="ghost" icon={Users} disabled={full} onclick={() => add(teamSeat(draft.seats))}>Add a team</Button>
    {#if full}<span class="muted small">The table is full.</span>{/if}
  </div>
  <KnownPlayers seated={draft.seats} onpick={full ? undefined : (name) => draft.addSeat({ name }, badgeBox.badges)} />
  <hr />
  <Switch label="Random first player" bind:checked={() => draft.randomFirst, (on) => (draft.randomFirst = on)} />
  <FairStart {draft} />
</Panel>

<style>
  .heads {
    display: flex;
    justify-content: space-between;
    padding: 0 6.5rem 0 2.9rem;

    @media (width < 520px) {
      display: none;
    }
  }
</style>
