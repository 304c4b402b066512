<!-- @component "Try again": the player's own graded decisions, one after another, as puzzles. -->
<script lang="ts">
  import Puzzle from '@lucide/svelte/icons/puzzle';
  import { untrack } from 'svelte';
  import { counted } from '../../../shared/text/words';
  import { href } from '../../shell/routes';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import Page from '../../ui/Page.svelte';
  import { frameAt } from './frames.svelte';
  import PuzzleTable from './PuzzleTable.svelte';
  import { reviewing } from './reviewing.svelte';
  import { puzzlesOf } from './slips';
  import Unavailable from './Unavailable.svelte';
  import type { Review } from '../../../shared/model/review';

  const { id }: { id: string } = $props();

  const loaded = reviewing(untrack(() => id));
  /** The first review to come, so that the puzzles do not change halfway through. */
  let review = $state.raw<Review>();
  let index = $state(0);
  let firstTry = $state(0);

  const back = $derived({ href: href('review', id), label: 'Back to the review' });
  const puzzles = $derived(review ? puzzlesOf(review) : []);
  const slip = $derived(puzzles[index]);
  const frame = frameAt(
    untrack(() => id),
    () => slip?.position,
  );

  $effect(() => {
    review ??= loaded.review;
  });

  function next(solvedAtOnce: boolean): void {
    if (solvedAtOnce) firstTry++;
    index++;
  }
</script>

{#if !review}
  <Unavailable title="Try again" problem={loaded.problem} />
{:else if !slip}
  <Page title="Try again" {back}>
    <EmptyState
      icon={Puzzle}
      title={puzzles.length > 0 ? 'That was the last one' : 'Nothing to try again'}
      text={puzzles.length > 0
        ? `You solved ${firstTry} of ${counted(puzzles.length, 'puzzle')} at the first try.`
        : 'No decision of yours in this match gave enough away to be graded.'}
    >
      <Button variant="primary" href={href('review', id)}>Back to the review</Button>
    </EmptyState>
  </Page>
{:else if frame.view?.step === slip.position}
  {#key slip}
    <PuzzleTable view={frame.view} {slip} {review} {back} number={index + 1} of={puzzles.length} onnext={next} />
  {/key}
{/if}
