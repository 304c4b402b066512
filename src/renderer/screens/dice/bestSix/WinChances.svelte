<!-- @component How often each of the best few sets would beat a chosen one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Badge } from '../../../../shared/model/badge';
  import type { SetChances, RatedSet } from '../../../../shared/model/diceBox';
  import { MAX_POINTS, type Profile } from '../../../../shared/model/profile';
  import { formatChance } from '../../../../shared/text/words';
  import { api } from '../../../shell/api.svelte';
  import Button from '../../../ui/Button.svelte';
  import EstimateBadge from '../../../ui/EstimateBadge.svelte';
  import NumberField from '../../../ui/NumberField.svelte';
  import Panel from '../../../ui/Panel.svelte';
  import ProgressBar from '../../../ui/ProgressBar.svelte';
  import Select from '../../../ui/Select.svelte';
  import Stat from '../../../ui/Stat.svelte';
  import { toastError } from '../../../ui/toasts.svelte';
  import { box } from '../../../match/dice/box.svelte';
  import SetDice from '../../../match/dice/SetDice.svelte';

  const { profile, badge, sets }: { profile: Profile; badge?: Badge; sets: readonly RatedSet[] } = $props();

  const FEW = 3;
  const contenders = $derived(sets.slice(0, FEW));

  let rivalId = $state('');
  let target = $state(untrack(() => profile.end.target));
  let duels = $state<SetChances[]>([]);
  /** Stands for the run that is under way. */
  let run = $state<symbol>();
  let progress = $state(0);

  $effect(() => api.dice.onDuelProgress((share) => (progress = share)));
  $effect(() => stop);

  async function start(): Promise<void> {
    const thisRun = (run = Symbol());
    const rules = { ...profile, end: { ...profile.end, target } };
    const rival = box.setsFor(profile).find(({ id }) => id === rivalId)?.dice ?? null;
    duels = [];
    for (const { dice } of contenders) {
      progress = 0;
      const duel = await api.dice.duel({ profile: rules, dice, rival, ...(badge && { badge }) });
      if (run !== thisRun) return;
      if (!duel.ok) toastError(duel.error.message);
      if (!duel.ok) break;
      duels.push(duel.value);
    }
    run = undefined;
  }

  function stop(): void {
    run = undefined;
    void api.dice.cancelDuel();
  }

  function forget(): void {
    stop();
    duels = [];
  }
</script>

<Panel title="Against another set" subtitle="How often the best sets win a match between two perfect players.">
  <div class="tools row">
    <Select label="The other set" options={box.setOptions(profile)} bind:value={rivalId} onchange={forget} />
    <NumberField label="Playing to" min={1} max={MAX_POINTS} step={500} bind:value={target} onchange={forget} />
    <Button onclick={() => (run ? stop() : start())}>{run ? 'Stop' : 'Work out the chances'}</Button>
  </div>
  {#if run || duels.length > 0}
    <ol class="plain-list columns" aria-label="Chances of winning">
      {#each contenders as { dice }, rank (rank)}
        {const duel = $derived(duels[rank])}
        <li class="stack">
          <SetDice {dice} />
          <Stat
            label="Set {rank + 1} wins"
            value={duel ? formatChance((duel.first + duel.second) / 2, 1) : run ? '…' : '–'}
            note={duel && `${formatChance(duel.first, 1)} throwing first, ${formatChance(duel.second, 1)} second`}
          />
          {#if duel && !duel.exact}<span><EstimateBadge reason="This match is too large to solve." /></span>{/if}
          {#if run && rank === duels.length}<ProgressBar label="Solving for set {rank + 1}" value={progress} />{/if}
        </li>
      {/each}
    </ol>
  {/if}
</Panel>

<style>
  .tools {
    align-items: end;
    gap: var(--space-3);
  }

  ol {
    --column: 13rem;
  }
</style>
