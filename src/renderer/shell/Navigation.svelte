<script lang="ts">
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import Dice5 from '@lucide/svelte/icons/dice-5';
  import Dices from '@lucide/svelte/icons/dices';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import Play from '@lucide/svelte/icons/play';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Settings from '@lucide/svelte/icons/settings';
  import PhonesSign from '../match/phones/PhonesSign.svelte';
  import Die from '../ui/Die.svelte';
  import { watchMatchInProgress } from './inProgress.svelte';
  import { href, type Section } from './routes';

  const { current }: { current: Section } = $props();

  const inProgress = watchMatchInProgress();

  const links = [
    { section: 'play', route: '', label: 'Play', icon: Dices },
    { section: 'rules', route: 'rules', label: 'Rules', icon: ScrollText },
    { section: 'dice', route: 'dice', label: 'Dice', icon: Dice5 },
    { section: 'history', route: 'history', label: 'History', icon: Hourglass },
    { section: 'stats', route: 'stats', label: 'Statistics', icon: ChartColumn },
    { section: 'settings', route: 'settings', label: 'Settings', icon: Settings },
    { section: 'help', route: 'help', label: 'Help', icon: CircleHelp },
  ];
</script>

<nav class="wood no-print" aria-label="Main">
  <span class="mark"><Die face="D" size="2.3rem" decorative /></span>
  <PhonesSign />
  {#each links as { section, route, label, icon: Icon } (section)}
    <a href={href(route)} class={section} aria-current={section === current ? 'page' : undefined}>
      <Icon />
      <span class="label">{label}</span>
    </a>
    {#if section === 'stats' && inProgress.link}
      <a href={inProgress.link} class="match" title="Back to the match in progress">
        <Play /><span class="label">Continue</span>
      </a>
    {/if}
  {/each}
</nav>

<style>
  nav {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: var(--space-1);
    width: 5.4rem;
    padding: var(--space-2) 0.4rem;
    overflow: hidden auto;
    border-right: 1px solid rgb(0 0 0 / 55%);
    box-shadow: inset -1px 0 rgb(255 220 160 / 12%);
    user-select: none;
  }

  .mark {
    align-self: center;
    margin: var(--space-3) 0 var(--space-4);
    rotate: -9deg;
  }

  a {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 0.2rem;
    padding: 0.6rem 0 0.5rem;
    border-radius: var(--radius);
    color: #ecdcc0;
    font-size: 1.2rem;
    text-decoration: none;
    outline-offset: -2px;

    &:hover {
      background: var(--hover);
    }

    &[aria-current] {
      background: rgb(0 0 0 / 35%);
      box-shadow:
        inset 0 1px 3px rgb(0 0 0 / 50%),
        0 1px rgb(255 220 160 / 14%);
      color: var(--brass-light);
    }
  }

  .label {
    font-size: 0.78rem;
    font-weight: 550;
  }

  .match {
    margin-top: var(--space-2);
    background: var(--felt);
    box-shadow: inset 0 0 0 1px var(--brass-dark);
    color: var(--ivory);

    &:hover {
      background: var(--felt-edge);
    }
  }

  .settings {
    margin-top: auto;
  }

  @media (width < 640px), (height < 460px) {
    nav {
      gap: 0;
      width: 3.2rem;
    }

    .mark {
      display: none;
    }

    .label {
      position: absolute;
      font-size: 0;
    }
  }
</style>
