<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import { untrack } from 'svelte';
  import type { GradedChoice, Review, Slip } from '../../../shared/model/review';
  import type { MatchView, Move } from '../../../shared/model/view';
  import Controls from '../../match/play/Controls.svelte';
  import TableKeys from '../../match/play/TableKeys.svelte';
  import { TablePlay } from '../../match/play/TablePlay.svelte';
  import SidePanel from '../../match/table/SidePanel.svelte';
  import { playCue } from '../../match/sound/cues';
  import TableScene from '../../match/table/TableScene.svelte';
  import Button from '../../ui/Button.svelte';
  import EstimateBadge from '../../ui/EstimateBadge.svelte';
  import Caption from './Caption.svelte';
  import GradeBadge from './GradeBadge.svelte';

  interface Props {
    /** The table as it stood at the decision. */
    view: MatchView;
    slip: Slip;
    review: Pick<Review, 'exact' | 'unit'>;
    /** Stands in for the move that was made, where that was not the player's. */
    lead?: string;
    back: { href: string; label: string };
    number: number;
    of: number;
    onnext: (solvedAtOnce: boolean) => void;
  }

  const { view, slip, review, lead, back, number, of, onnext }: Props = $props();

  let answers = $state.raw<GradedChoice[]>([]);
  let shown = $state(false);

  const answer = $derived(answers.at(-1));
  const solved = $derived(answer?.grade === null);
  const table = untrack(() => new TablePlay(view, grade));

  function keyOf(move: Move): string {
    if (move.type === 'keep') return `${move.then} ${move.dice} ${!move.badge}`;
    return move.type === 'change' ? `${move.how} ${move.dice}` : move.type;
  }

  /** The move is only graded, and never sent: the match stays as it was played. */
  function grade(move: Move): false {
    const picked = slip.choices.find(({ decision }) => keyOf(decision) === keyOf(move));
    if (picked) answers = [...answers, picked];
    if (picked && !picked.grade) playCue('bank');
    return false;
  }

  function show(): void {
    shown = true;
    table.suggested = slip.best.dice;
    table.prepare(slip.best.decision);
  }

  function next(): void {
    onnext(answers[0]?.grade === null && !shown);
  }
</script>

<TableKeys
  {table}
  moreKeys={[
    { key: 'H', does: 'Show the best move', run: show },
    { key: 'N', does: 'Go on to the next puzzle', run: next },
  ]}
/>

<TableScene
  {view}
  still
  selection={table.selection}
  suggested={table.suggested}
  onpick={(die) => table.toggle(die)}
  aiming={Boolean(table.aiming)}
  onthrow={() => table.act('roll')}
  ontake={table.offer ? () => table.take() : undefined}
>
  {#snippet caption()}
    <Caption>
      <div class="note">
        <div class="grow">
          {#if answer}
            <p class="row"><GradeBadge choice={answer} unit={review.unit} /> {answer.text}.</p>
          {:else if lead}
            <p>{lead}</p>
          {:else}
            <p class="row"><GradeBadge choice={slip.made} unit={review.unit} /> You played: {slip.made.text}.</p>
          {/if}
          <p>
            {#if solved || shown}<strong>Best:</strong> {slip.reason}
            {:else}{answer
                ? 'There is a better move. Try another.'
                : lead
                  ? 'Find the best move.'
                  : 'Find a better move.'}{/if}
          </p>
        </div>
        <Button variant={solved || shown ? 'primary' : 'ghost'} icon={ArrowRight} aria-keyshortcuts="N" onclick={next}>
          {solved || shown ? (number < of ? 'Next' : 'Finish') : 'Skip'}
        </Button>
      </div>
    </Caption>
  {/snippet}
  {#snippet controls()}
    <Controls {table}>
      {#snippet tools()}
        <Button size="small" icon={Lightbulb} aria-keyshortcuts="H" onclick={show}>Show me</Button>
      {/snippet}
    </Controls>
  {/snippet}
  {#snippet side()}
    <div class="row">
      <h2 class="grow">Puzzle {number} of {of}</h2>
      {#if !review.exact}<EstimateBadge />{/if}
      <Button size="small" href={back.href}>{back.label}</Button>
    </div>
    <SidePanel {view} />
  {/snippet}
</TableScene>

<style>
  .note {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }

  h2 {
    font-size: var(--text-lg);
    white-space: nowrap;
  }
</style>
