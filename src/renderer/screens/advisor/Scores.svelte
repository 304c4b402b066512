<!-- @component The race, in which each side's score is typed, and whatever else the rules remember of them. -->
<script lang="ts">
  import { MAX_POINTS } from '../../../shared/model/profile';
  import { formatPoints } from '../../../shared/text/words';
  import BadgeToken from '../../ui/BadgeToken.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import ProgressBar from '../../ui/ProgressBar.svelte';
  import { seatColour } from '../../ui/seatColours';
  import Switch from '../../ui/Switch.svelte';
  import { SIDES, type AdvisorForm } from './AdvisorForm.svelte';

  const { form, compact }: { form: AdvisorForm; compact: boolean } = $props();

  const { position, profile, target, fields } = $derived(form);
</script>

<div class={['scores', { compact }]}>
  {#each SIDES as side (side)}
    {const whose = side === 0 ? 'Your' : 'Their'}
    {const score = $derived(position.scores[side])}
    {const badge = $derived(form.worn[side])}
    <div class="side">
      <div class={['score', { 'their-turn': side === 1 }]}>
        <NumberField
          label="{whose} score"
          min={fields?.lowestScore ?? 0}
          max={MAX_POINTS}
          step={50}
          value={score}
          onchange={(typed) => form.setScore(side, typed)}
          onfocus={(event) => event.currentTarget.select()}
        />
      </div>
      {#if fields?.mostUses[side]}
        {@render count(`${whose} uses`, `Left of ${badge?.name}`, fields.mostUses[side], form.usesOf(side), (uses) =>
          form.setUses(side, uses),
        )}
      {/if}
      {#if badge && !compact}
        {const spent = $derived(Boolean(fields?.mostUses[side]) && form.usesOf(side) === 0)}
        <span class="badge" title={badge.name}>
          <BadgeToken {badge} size="2.3rem" dimmed={spent} cancelled={fields?.cancelled[side]} />
        </span>
      {/if}
      {#if fields?.mostFarkles}
        {@render count(`${whose} Farkles`, 'In a row', fields.mostFarkles, position.farkles[side], (farkles) => {
          position.farkles[side] = farkles;
        })}
      {/if}
      {#if fields?.mostTries && score >= (profile?.totals.barrel?.at ?? Infinity)}
        {@render count(
          `${whose} tries`,
          'Lost on the barrel',
          fields.mostTries,
          position.tries?.[side] ?? 0,
          (tries) => {
            position.tries ??= [0, 0];
            position.tries[side] = tries;
          },
        )}
      {/if}
      {#if fields?.staysOn && score <= 0}
        <Switch
          label="{side === 0 ? 'You are' : 'They are'} on the board"
          checked={position.staysOn?.[side] ?? false}
          onchange={(on) => {
            position.staysOn ??= [false, false];
            position.staysOn[side] = on;
          }}
        />
      {/if}
      {#if !compact && fields?.target !== null}
        <div class="race">
          <span class="small muted">{score < target ? `${formatPoints(target - score)} to go` : 'At the target'}</span>
          <ProgressBar label="{whose} way to the target" value={score / target} colour={seatColour(side)} />
        </div>
      {/if}
    </div>
  {/each}
</div>

{#snippet count(label: string, title: string, max: number, value: number, onchange: (count: number) => void)}
  <div class="count">
    <NumberField {label} {title} {max} {value} {onchange} onfocus={(event) => event.currentTarget.select()} />
  </div>
{/snippet}

<style>
  .scores {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
    gap: 0.8rem;
  }

  .side {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    align-items: end;
    gap: var(--space-2) var(--space-3);
    padding: var(--space-2) var(--space-3) var(--space-3);
    border-radius: var(--radius-lg);
    background: rgb(20 10 2 / 55%);

    > :global(*) {
      flex: 0 1 7rem;
    }

    > .count {
      flex: 0 1 5.5rem;
    }

    > .badge {
      flex: none;
    }

    > .race {
      display: grid;
      flex: 1 1 6rem;
      gap: var(--space-1);
      padding-bottom: var(--space-1);
    }
  }

  .compact {
    grid-template-columns: 1fr 1fr;
    gap: var(--space-3);

    .side {
      padding: 0;
      background: none;

      > :global(*) {
        flex: 1 1 4rem;
      }
    }
  }
</style>
