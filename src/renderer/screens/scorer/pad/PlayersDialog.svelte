<script lang="ts">
  import { MAX_NAME_LENGTH } from '../../../../shared/model/match';
  import { MAX_POINTS, targetOf } from '../../../../shared/model/profile';
  import type { Entry } from '../../../../shared/model/scorer';
  import { formatPoints } from '../../../../shared/text/words';
  import KnownPlayers from '../../../match/history/KnownPlayers.svelte';
  import Avatar from '../../../ui/Avatar.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import NumberField from '../../../ui/NumberField.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import type { ScorePad } from '../ScorePad.svelte';

  const { pad, onclose }: { pad: ScorePad; onclose: () => void } = $props();
  const { seats, profile } = $derived(pad.view.match);
  const staying = $derived([...seats.entries()].filter(([, { resigned }]) => !resigned));
  const lowest = $derived(Math.min(...staying.map(([, { score }]) => score)));

  let name = $state('');
  let headStart = $state(0);

  function enter(entry: Entry, notice: string): void {
    pad.do(async () => {
      if (!(await pad.enter(entry))) return;
      pad.notice = notice;
      onclose();
    });
  }

  function join(event: SubmitEvent): void {
    event.preventDefault();
    enter({ type: 'join', name, ...(headStart > 0 && { headStart }) }, `${name} joins the table`);
  }
</script>

<Dialog title="Join or leave" width="medium" {onclose}>
  <form class="stack" onsubmit={join}>
    <div class="columns" style:--column="10rem">
      <TextField
        label="New player"
        help="Takes the last seat."
        list="known-players"
        required
        pattern=".*\S.*"
        maxlength={MAX_NAME_LENGTH}
        autofocus
        bind:value={name}
      />
      <NumberField
        label="Starts with"
        help="The lowest score is {formatPoints(lowest)}."
        max={(targetOf(profile) ?? MAX_POINTS) - 1}
        step={50}
        bind:value={headStart}
      />
    </div>
    <div><Button type="submit" variant="primary">Join the table</Button></div>
    <KnownPlayers seated={seats} />
  </form>
  {#if pad.problem}<Notice tone="bad">{pad.problem}</Notice>{/if}
  <ul class="plain-list">
    {#each staying as [seat, player] (seat)}
      <li>
        <Avatar name={player.name} {seat} size="1.7rem" />
        <span class="truncate grow">{player.name}</span>
        <span class="digits">{formatPoints(player.score)}</span>
        <Button
          size="small"
          aria-label="{player.name} leaves"
          onclick={() => enter({ type: 'resign', seat }, `${player.name} leaves the table`)}
        >
          Leaves
        </Button>
      </li>
    {/each}
  </ul>
  <p class="muted small">Someone who leaves keeps their score on the sheet, but cannot win. Undo brings them back.</p>
</Dialog>

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding-block: var(--space-1);
    border-top: 1px solid var(--border);
  }
</style>
