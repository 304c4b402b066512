<!-- @component Chooses a seat's set on the new-match screen. -->
<script lang="ts">
  import { ratingWarning } from '../../../shared/model/diceBox';
  import type { Profile } from '../../../shared/model/profile';
  import { api } from '../../shell/api.svelte';
  import type { PlannedSeat } from '../../match/setup/seats';
  import { Latest } from '../../shell/latest.svelte';
  import { href } from '../../shell/routes';
  import Select from '../../ui/Select.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { box } from '../../match/dice/box.svelte';
  import SetDice from '../../match/dice/SetDice.svelte';

  /** `seat` is changed in place. `who` names it for screen readers. */
  const { seat, profile, who }: { seat: PlannedSeat; profile: Profile; who: string } = $props();

  const TAVERN = 'tavern';
  const EARLIER = 'earlier';

  const chosen = $derived.by(() => {
    if (!seat.dice) return seat.opponent && seat.secret ? TAVERN : '';
    return box.setsFor(profile).find(({ id }) => id === seat.setId)?.id ?? EARLIER;
  });
  const options = $derived([
    ...box.setOptions(profile),
    ...(seat.opponent ? [{ value: TAVERN, label: 'May be cheating' }] : []),
    ...(chosen === EARLIER ? [{ value: EARLIER, label: 'The same as last time' }] : []),
  ]);
  const check = new Latest(() => seat.dice && api.dice.check({ profile, dice: seat.dice }));
  const warning = $derived(check.value && ratingWarning(check.value));

  function choose(id: string): void {
    if (id === EARLIER) return;
    const set = box.contents.sets.find((saved) => saved.id === id);
    keepSecret(id === TAVERN || (Boolean(seat.secret) && chosen !== TAVERN && !(seat.opponent && !set)));
    seat.setId = set?.id;
    if (set) seat.dice = set.dice;
    else delete seat.dice;
  }

  function keepSecret(secret: boolean): void {
    if (secret) seat.secret = true;
    else delete seat.secret;
  }
</script>

<div class="row">
  <div class="set">
    <Select label="Dice of {who}" hideLabel {options} value={chosen} error={check.problem?.message} onchange={choose} />
  </div>
  {#if seat.dice && !seat.secret}<SetDice dice={seat.dice} size="1.2rem" />{/if}
  {#if seat.dice || !seat.opponent}<Switch label="Secret" checked={seat.secret ?? false} onchange={keepSecret} />{/if}
  {#if box.ready && box.contents.sets.length === 0 && !seat.opponent}<a class="small" href={href('dice', 'sets')}>
      Make a set
    </a>{/if}
</div>
{#if chosen === TAVERN}
  <p class="muted small">Honest in half of all matches, and loaded in the rest. You find out at the end.</p>
{:else if seat.secret}
  <p class="muted small">
    These dice look like the house’s until the match is over.
    {#if check.value?.changedBySecrecy}To pass for them, they keep their weights but carry the house’s Heads.{/if}
  </p>
{/if}
{#if warning}<p class="warning small" role="status">{warning}</p>{/if}

<style>
  .row {
    gap: var(--space-2) var(--space-3);
  }

  .set {
    flex: 0 1 12.5rem;
    min-width: 0;
  }

  p {
    margin-top: calc(-1 * var(--space-2));
  }

  .warning {
    color: var(--warn);
  }
</style>
