<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import { MAX_NAME_LENGTH, MAX_TEAM } from '../../../shared/model/match';
  import { memberProblem, nextMember, type PlannedSeat } from '../../match/setup/seats';
  import Button from '../../ui/Button.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import TextField from '../../ui/TextField.svelte';

  /** `seat` is changed in place. `who` names it for screen readers. */
  const { seat, who }: { seat: PlannedSeat; who: string } = $props();
  const members = $derived(seat.members ?? []);
  let list: HTMLElement;

  async function add(): Promise<void> {
    seat.members = [...members, nextMember(members)];
    await tick();
    const name = [...list.querySelectorAll('input')].at(-1);
    name?.focus();
    name?.select();
  }
</script>

<div class="members" bind:this={list}>
  {#each members as member, place (place)}
    <div class="member">
      <TextField
        label="Member {place + 1} of {who}"
        hideLabel
        list="known-players"
        maxlength={MAX_NAME_LENGTH}
        error={memberProblem(seat, place)}
        value={member}
        onchange={(name) => (seat.members = members.with(place, name))}
      />
      {#if members.length > 2}
        <IconButton
          icon={X}
          label="Remove member {place + 1} of {who}"
          onclick={() => (seat.members = members.toSpliced(place, 1))}
        />
      {/if}
    </div>
  {/each}
</div>
<div class="row">
  <Button size="small" variant="ghost" icon={Plus} disabled={members.length >= MAX_TEAM} onclick={add}>
    Add a member
  </Button>
  <span class="muted small">They throw in rotation.</span>
</div>

<style>
  .members {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(9.5rem, 100%), 1fr));
    gap: var(--space-2);
  }

  .member {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
  }

  .row {
    margin-top: calc(-1 * var(--space-2));
  }
</style>
