<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { OPPONENTS } from '../../../shared/model/opponents';
  import { USUAL_OPPONENT } from '../../match/setup/seats';
  import { goToMatch } from '../../shell/matches';
  import Button from '../../ui/Button.svelte';
  import ScatteredDice from '../../ui/ScatteredDice.svelte';
  import { startQuickMatch } from '../../match/setup/quickMatch';
  import Alone from './Alone.svelte';
</script>

<div class="frame wood">
  <div class="felt inlaid">
    <div class="middle">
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
      <div class="throw"><ScatteredDice faces={['D', 5, 6, 3, 1, 1]} /></div>
    </div>
    <Alone />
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
    display: grid;
    grid-template-rows: 1fr auto;
    gap: var(--space-2);
    padding: var(--space-4) var(--space-5);
  }

  .middle {
    display: flex;
    align-items: center;
    justify-content: space-evenly;
    gap: var(--space-5);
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
    flex: 0 1 min(32rem, 46vh);
  }

  @media (width < 640px) {
    .throw,
    br {
      display: none;
    }
  }
</style>
