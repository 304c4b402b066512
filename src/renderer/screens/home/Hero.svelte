<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import type { Face } from '../../../shared/model/dice';
  import { OPPONENTS } from '../../../shared/model/opponents';
  import { USUAL_OPPONENT } from '../../match/setup/seats';
  import { goToMatch } from '../../shell/matches';
  import Button from '../../ui/Button.svelte';
  import Die from '../../ui/Die.svelte';
  import { startQuickMatch } from '../../match/setup/quickMatch';

  const THROW: { face: Face; x: number; y: number; angle: number }[] = [
    { face: 5, x: 19, y: 26, angle: -17 },
    { face: 1, x: 55, y: 15, angle: 12 },
    { face: 3, x: 86, y: 37, angle: 31 },
    { face: 1, x: 17, y: 72, angle: 21 },
    { face: 6, x: 73, y: 83, angle: -24 },
    { face: 'D', x: 50, y: 52, angle: -8 },
  ];
</script>

<div class="frame wood">
  <div class="felt inlaid">
    <div class="words">
      <h1>Farkle<br /> House</h1>
      <p class="motto">Six dice, your house rules, and the nerve to throw once more.</p>
      <Button
        variant="primary"
        size="large"
        icon={Dices}
        aria-describedby="quick-match"
        onclick={() => goToMatch(startQuickMatch)}
      >
        Play now
      </Button>
      <p id="quick-match" class="small">Tavern rules, against {OPPONENTS[USUAL_OPPONENT].name}</p>
    </div>
    <div class="throw" aria-hidden="true">
      {#each THROW as { face, x, y, angle }, index (index)}
        <span style:left="{x}%" style:top="{y}%" style:--turn="{angle}deg">
          <Die {face} size={face === 'D' ? '27cqw' : '20cqw'} />
        </span>
      {/each}
    </div>
  </div>
</div>

<style>
  .frame {
    display: grid;
    flex: 1;
    max-height: 42rem;
    padding: 0.8rem;
    border-radius: 1.9rem;
    box-shadow:
      inset 0 1px rgb(255 215 150 / 25%),
      0 0.3rem 0.8rem rgb(0 0 0 / 30%);
  }

  .felt {
    display: flex;
    align-items: center;
    justify-content: space-evenly;
    gap: var(--space-5);
    padding: var(--space-4) var(--space-5);
  }

  .words {
    display: grid;
    justify-items: start;
    gap: var(--space-2);

    :global(.button) {
      min-width: 13rem;
    }
  }

  h1 {
    color: var(--brass-light);
    font-size: clamp(2.2rem, min(7.5vw, 10vh), 6.5rem);
    font-weight: 750;
    letter-spacing: -0.025em;
    line-height: 0.95;
    text-shadow:
      0 0.035em 0 #6b4510,
      0 0.08em 0.12em rgb(0 0 0 / 45%);
  }

  .motto {
    max-width: 21rem;
    margin-block: var(--space-2) var(--space-3);
    font: var(--text-lg) / 1.35 var(--font-display);
  }

  .throw {
    position: relative;
    flex: 0 1 min(32rem, 48vh);
    aspect-ratio: 1.1;
    container-type: inline-size;

    span {
      --depth: 15;

      position: absolute;
      display: flex;
      border-radius: 19%;
      box-shadow: calc(sin(var(--turn)) * 5cqw) calc(cos(var(--turn)) * 5cqw) 3cqw rgb(0 0 0 / 50%);
      rotate: var(--turn);
      translate: -50% -50%;
    }
  }

  @media (width < 640px) {
    .throw,
    br {
      display: none;
    }
  }
</style>
