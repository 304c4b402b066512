<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import Users from '@lucide/svelte/icons/users';
  import { href } from '../../shell/routes';
  import Hero from './Hero.svelte';
  import Unfinished from './Unfinished.svelte';

  const ways = [
    { route: 'new', icon: Users, title: 'New match', text: 'Your rules, and up to twelve players.' },
    {
      route: 'new?kind=real',
      icon: NotebookPen,
      title: 'Keep score',
      text: 'Throw real dice. The app does the sums.',
    },
    { route: 'lesson', icon: GraduationCap, title: 'Learn to play', text: 'A short match, with a guide at your side.' },
  ];
</script>

<div class="home">
  <Hero />
  <div class="ways">
    {#each ways as { route, icon: Icon, title, text } (route)}
      <a class="link-card" href={href(route)}>
        <span class="icon"><Icon /></span>
        <span class="title figure">{title}</span>
        <span class="muted small">{text}</span>
      </a>
    {/each}
  </div>
  <Unfinished />
</div>

<style>
  .home {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: var(--space-4);
    max-width: 86rem;
    min-height: 100%;
    margin-inline: auto;
    padding: clamp(0.75rem, 2.2vw, 2rem);
  }

  .ways {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
    gap: var(--space-4);
  }

  a {
    display: grid;
    grid-template-columns: auto 1fr;
    align-content: center;
    gap: 0.1rem var(--space-3);
    padding: min(var(--space-4), 1.8vh) var(--space-4);
  }

  .icon {
    display: grid;
    grid-row: span 2;
    align-self: center;
    place-items: center;
    width: 3rem;
    height: 3rem;
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);
    font-size: var(--text-lg);
  }

  .title {
    font-size: var(--text-lg);
    line-height: 1.25;
  }
</style>
