<script lang="ts">
  import { untrack } from 'svelte';
  import { dayOf } from '../../../shared/model/occasion';
  import type { MatchSummary } from '../../../shared/model/history';
  import DayField from '../../match/history/DayField.svelte';
  import { isPastDay } from '../../match/history/days';
  import { api, succeeded } from '../../shell/api.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  const { match, onclose }: { match: MatchSummary; onclose: () => void } = $props();

  let day = $state(untrack(() => dayOf(new Date(match.startedAt))));

  async function save(): Promise<void> {
    if (!isPastDay(day)) return;
    if (day === dayOf(new Date(match.startedAt))) return onclose();
    // The time of day stays, so that the matches of one evening keep their order.
    const startedAt = Math.min(Date.now(), Date.parse(`${day}T${new Date(match.startedAt).toLocaleTimeString('sv')}`));
    if (await succeeded(api.history.setDate({ id: match.id, startedAt }))) onclose();
  }
</script>

<Dialog title="The date of this match" {onclose}>
  <DayField autofocus bind:day onkeydown={(event) => event.key === 'Enter' && save()} />
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" disabled={!isPastDay(day)} onclick={save}>Save the date</Button>
  {/snippet}
</Dialog>
