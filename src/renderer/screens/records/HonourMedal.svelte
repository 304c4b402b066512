<script lang="ts">
  import type { Honour } from '../../../shared/model/records';
  import { href } from '../../shell/routes';
  import { formatDate } from '../../ui/dates';
  import { EMBLEMS } from './emblems';

  const { honour }: { honour: Honour } = $props();

  const { name, text, earned, progress } = $derived(honour);
  const Emblem = $derived(EMBLEMS[honour.id]);
</script>

<div class={['honour', { earned }]}>
  <span class="hung">
    <span class="medal" style:--done={progress ? progress.done / progress.of : 0}><Emblem /></span>
  </span>
  <div class="grow">
    <h3>{name}</h3>
    <p class="muted small">
      {text}
      {#if earned?.match}<a href={href('review', earned.match)}>Earned {formatDate(earned.at)}</a>
      {:else if earned}<strong>Earned {formatDate(earned.at)}</strong>
      {:else if progress?.done}<strong>{progress.done} of {progress.of}</strong>{/if}
    </p>
  </div>
</div>

<style>
  .honour {
    display: flex;
    align-items: start;
    gap: var(--space-3);
  }

  .hung {
    position: relative;
    flex: none;
  }

  /* An empty socket, whose rim fills as the honour comes nearer. */
  .medal {
    position: relative;
    display: grid;
    place-items: center;
    width: 3.4rem;
    height: 3.4rem;
    border: 0.2rem solid transparent;
    border-radius: 50%;
    background:
      linear-gradient(var(--felt-edge) 0 0) padding-box,
      conic-gradient(var(--brass) calc(var(--done) * 1turn), rgb(0 0 0 / 30%) 0) border-box;
    box-shadow: inset 0 0.1rem 0.35rem rgb(0 0 0 / 55%);
    color: rgb(244 234 216 / 45%);
    font-size: 1.3rem;
  }

  .earned {
    .hung::before {
      position: absolute;
      inset: 50% 8% -20%;
      background: linear-gradient(
        to right,
        var(--devil) 22%,
        #efdfb9 0 30%,
        var(--devil) 0 70%,
        #efdfb9 0 78%,
        var(--devil) 0
      );
      clip-path: polygon(15% 0, 85% 0, 100% 88%, 80% 82%, 66% 100%, 50% 55%, 34% 100%, 20% 82%, 0 88%);
      content: '';
    }

    .medal {
      background:
        radial-gradient(circle at 35% 25%, var(--brass-light), var(--brass) 70%) padding-box,
        linear-gradient(150deg, #fff0c4, var(--brass-dark)) border-box;
      box-shadow:
        inset 0 0 0 1px var(--brass-dark),
        0 0.2rem 0.4rem rgb(0 0 0 / 50%);
      color: var(--on-brass);
    }

    h3,
    a {
      color: var(--brass-light);
    }
  }

  a,
  strong {
    white-space: nowrap;
  }
</style>
