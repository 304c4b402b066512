<!-- @component A secret set after the match: its dice, and what they were worth. -->
<script lang="ts">
  import type { Reveal } from '../../../shared/model/diceBox';
  import type { MatchView } from '../../../shared/model/view';
  import { counted } from '../../../shared/text/words';
  import Badge from '../../ui/Badge.svelte';
  import DiceList from './DiceList.svelte';
  import { farkleText, meanTurnText } from './looks';
  import { isAccused, oddsOf } from './suspicion';

  const { view, reveal }: { view: MatchView; reveal: Reveal } = $props();

  const { seat, loaded, ordinary, suspicion } = $derived(reveal);
  const name = $derived(view.seats[seat]?.name);
  const gain = $derived(
    reveal.meanTurn === null || ordinary.meanTurn === null ? null : reveal.meanTurn - ordinary.meanTurn,
  );
</script>

<section class="stack" aria-label="The dice of {name}">
  <div class="line">
    <strong class="truncate grow small">The dice of {name}</strong>
    <Badge tone={loaded ? 'bad' : 'good'}>{loaded ? 'Loaded' : 'Fair'}</Badge>
  </div>
  {#if loaded}
    <DiceList dice={reveal.dice} />
    <table class="table">
      <thead><tr><td></td><th scope="col" class="number">These</th><th scope="col" class="number">Fair</th></tr></thead>
      <tbody>
        <tr>
          <th scope="row">Mean turn</th><td class="number">{meanTurnText(reveal)}</td><td class="number">
            {meanTurnText(ordinary)}
          </td>
        </tr>
        <tr>
          <th scope="row">Farkle, all dice</th><td class="number">{farkleText(reveal)}</td><td class="number">
            {farkleText(ordinary)}
          </td>
        </tr>
      </tbody>
    </table>
    {#if gain !== null}
      <p class="small">
        On average they are worth {counted(Math.abs(Math.round(gain)), 'point')} a turn {gain < 0 ? 'less' : 'more'} than
        fair dice.
      </p>
    {/if}
  {/if}
  <p class="muted small">
    {#if isAccused(suspicion)}{loaded
        ? 'The meter caught them.'
        : 'The meter accused them wrongly, as it may once in a hundred matches.'}
    {:else}The meter made no accusation: after {counted(suspicion.throws, 'throw')} the evidence was {oddsOf(
        suspicion,
      )}.{/if}
  </p>
</section>

<style>
  section {
    --gap: var(--space-2);
  }

  .line {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .table :is(th, td) {
    padding: 0.2rem 0;
  }
</style>
