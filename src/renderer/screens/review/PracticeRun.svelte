<!-- @component A run of practice. `id` is that of the rules for its common positions. -->
<script lang="ts">
  import Target from '@lucide/svelte/icons/target';
  import type { Puzzle } from '../../../shared/model/practice';
  import { fail, type Result } from '../../../shared/model/result';
  import { counted } from '../../../shared/text/words';
  import { SoloPlayer } from '../../match/solo/player.svelte';
  import { api, succeeded } from '../../shell/api.svelte';
  import { Latest } from '../../shell/latest.svelte';
  import { href } from '../../shell/routes';
  import Badge from '../../ui/Badge.svelte';
  import Button from '../../ui/Button.svelte';
  import DiceRow from '../../ui/DiceRow.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import FeltPanel from '../../ui/FeltPanel.svelte';
  import Page from '../../ui/Page.svelte';
  import PuzzleTable from './PuzzleTable.svelte';

  const { id }: { id: string } = $props();

  const back = { href: href('practice'), label: 'Back to practice' };
  const player = new SoloPlayer();
  const run = new Latest(player.asks(fetchRun));
  let answers = $state.raw<boolean[]>([]);

  const puzzles = $derived(run.waiting ? undefined : run.value);
  const puzzle = $derived(puzzles?.[answers.length]);
  const solved = $derived(answers.filter(Boolean).length);

  $effect(() => () => void api.records.stop());

  async function fetchRun(whose: { player: string }): Promise<Result<Puzzle[]>> {
    const library = await api.profiles.list();
    if (!library.ok) return library;
    const rules = library.value.find((entry) => entry.id === id)?.rules;
    if (!rules?.ok) return fail('no-such-profile', 'Those rules cannot be played any more. Choose others.');
    answers = [];
    return api.practice.run({ ...whose, profile: rules.value.profile });
  }

  function next(right: boolean): void {
    if (!puzzle || !player.name) return;
    void succeeded(api.practice.answer({ player: player.name, puzzle: puzzle.key, right }));
    answers = [...answers, right];
  }

  function leadOf({ own, again }: Puzzle): string {
    if (again) return 'You have missed this one before.';
    return own ? 'This is from one of your own matches.' : 'This one comes up often, and is easy to misplay.';
  }
</script>

{#if puzzles && puzzle}
  {#key puzzle}
    <PuzzleTable
      view={puzzle.view}
      slip={puzzle.slip}
      review={puzzle}
      lead={leadOf(puzzle)}
      back={{ ...back, label: 'Leave' }}
      number={answers.length + 1}
      of={puzzles.length}
      onnext={next}
    />
  {/key}
{:else}
  <Page title="Practice" width="narrow" {back}>
    {#if run.problem}
      <EmptyState title="There is no run to play" text={run.problem.message} />
    {:else if !puzzles}
      <EmptyState
        title="Setting up the positions…"
        text="The first run under new rules waits for perfect play to be worked out."
      />
    {:else if puzzles.length === 0}
      <EmptyState icon={Target} title="Nothing to practise" text="These rules leave no hard choice. Try others." />
    {:else}
      <FeltPanel label="The run">
        <div>
          <h2>{solved} of {counted(puzzles.length, 'position')} at the first try</h2>
          <p>{solved < puzzles.length ? 'Those that you missed will come back.' : 'Not one missed.'}</p>
        </div>
        <ol class="plain-list">
          {#each puzzles as { key, slip }, index (key)}
            <li class="row">
              <Badge tone={answers[index] ? 'good' : 'warn'}>{answers[index] ? 'Solved' : 'Missed'}</Badge>
              <DiceRow faces={slip.thrown.map(({ face }) => face)} size="1.5rem" />
              <span class="small">{slip.best.text}</span>
            </li>
          {/each}
        </ol>
        <div class="row">
          <Button variant="primary" onclick={() => run.refresh()}>Another run</Button>
          <Button href={back.href}>{back.label}</Button>
        </div>
      </FeltPanel>
    {/if}
  </Page>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: 4.5rem minmax(0, 11rem) minmax(0, 1fr);
    justify-items: start;
    padding-block: var(--space-2);
    border-top: 1px solid rgb(240 215 150 / 20%);
  }
</style>
