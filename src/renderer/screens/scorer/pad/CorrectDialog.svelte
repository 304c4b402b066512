<script lang="ts">
  import { untrack } from 'svelte';
  import type { TurnResult } from '../../../../shared/model/match';
  import { MAX_TURN_POINTS, type CorrectedTurn, type Question } from '../../../../shared/model/scorer';
  import { api } from '../../../shell/api.svelte';
  import { nameOf } from '../../../match/viewFacts';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import NumberField from '../../../ui/NumberField.svelte';
  import Select from '../../../ui/Select.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import type { ScorePad } from '../ScorePad.svelte';
  import { turnWritten } from '../words';

  interface Props {
    pad: ScorePad;
    /** The turn to offer, by its place on the score sheet. */
    first: number;
    onclose: () => void;
  }

  const { pad, first, onclose }: Props = $props();
  const form = $props.id();

  /** A correction answers the sheet as it was shown, so a change from another window makes it stale. */
  const { match, at } = untrack(() => ({ match: pad.view.match, at: pad.at }));
  const turns = [...match.turns.entries()];

  let index = $state(untrack(() => first));
  const turn = $derived(match.turns[index]);
  let points = $derived(turn?.points ?? 0);
  let satOut = $derived(turn?.outcome === 'sat-out');
  const to: CorrectedTurn = $derived(satOut ? { type: 'sit-out' } : { type: 'total', points });

  /** What the main process said. It stands only until the form changes. */
  let answer = $state.raw<{
    to: CorrectedTurn;
    index: number;
    warnings: string[];
    problem?: string;
    question?: Question;
    dice?: number | null;
  }>();
  const said = $derived(answer?.to === to && answer.index === index ? answer : undefined);
  const warned = $derived(Boolean(said?.warnings.length));

  const players = match.seats.flatMap(({ name }, seat) =>
    match.turns.some((played) => played.seat === seat) ? { value: seat, label: name } : [],
  );
  const rounds = $derived(
    turns.flatMap(([value, played]) => (played.seat === turn?.seat ? { value, label: labelOf(played) } : [])),
  );

  function labelOf(played: TurnResult): string {
    return `${played.round}: ${turnWritten(played)}`;
  }

  function pickPlayer(seat: number): void {
    const theirs = turns.filter(([, played]) => played.seat === seat);
    index = (theirs.findLast(([, { round }]) => round <= (turn?.round ?? 0)) ?? theirs[0])?.[0] ?? index;
  }

  async function correct(confirmed: boolean, dice: number | null | undefined): Promise<void> {
    const unchanged =
      turn?.outcome === (satOut ? 'sat-out' : points > 0 ? 'bank' : 'farkle') && (satOut || points === turn.points);
    if (!turn || unchanged) return onclose();
    const asked = { to, index, dice, warnings: [] };
    const told = to.type === 'total' && dice !== undefined ? { ...to, dice } : to;
    const outcome = await api.scorer.correct({ ...at, turn: index, to: told, confirmed });
    if (!outcome.ok) answer = { ...asked, problem: outcome.error.message };
    else if (!outcome.value.done) answer = { ...asked, ...outcome.value };
    else {
      pad.show(outcome.value.view, `Corrected ${nameOf(match, turn.seat)}'s turn in round ${turn.round}`);
      onclose();
    }
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    pad.do(() => correct(false, undefined));
  }
</script>

<Dialog title="Correct a turn" width="medium" {onclose}>
  <form id={form} class="stack" onsubmit={submit}>
    <div class="columns" style:--column="8rem">
      <Select label="Player" options={players} value={turn?.seat ?? 0} onchange={pickPlayer} />
      <Select label="Round" options={rounds} bind:value={index} />
      <NumberField
        label="Points"
        help="0 is a Farkle."
        max={MAX_TURN_POINTS}
        step={50}
        disabled={satOut}
        autofocus
        onfocus={(event) => event.currentTarget.select()}
        bind:value={points}
      />
    </div>
    <Switch label="Sat this turn out" bind:checked={satOut} />
  </form>
  {#if turn && !turn.byTotal && turn.outcome !== 'sat-out'}
    <p class="muted small">
      This turn was entered by dice. Its throws stay in the replay, but the review and the fairness check leave a
      corrected turn out.
    </p>
  {/if}
  <div class="stack" aria-live="polite">
    {#if said?.problem}<Notice tone="bad">{said.problem}</Notice>{/if}
    {#if said?.question}<Notice>{said.question.title} {said.question.reason}</Notice>{/if}
    {#each said?.warnings ?? [] as warning (warning)}<Notice tone="warn">{warning}</Notice>{/each}
    {#if warned}<p class="muted small">
        Nothing is lost: the log keeps every turn, and Undo puts all of this back.
      </p>{/if}
  </div>
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    {#if said?.question}
      <Button onclick={() => pad.do(() => correct(false, null))}>{said.question.otherwise}</Button>
      {#each said.question.answers as { value, label } (value)}
        <Button variant="primary" onclick={() => pad.do(() => correct(false, value))}>{label}</Button>
      {/each}
    {:else if warned}
      <Button variant="primary" onclick={() => pad.do(() => correct(true, said?.dice))}>Correct it anyway</Button>
    {:else}
      <Button type="submit" {form} variant="primary">Correct it</Button>
    {/if}
  {/snippet}
</Dialog>
