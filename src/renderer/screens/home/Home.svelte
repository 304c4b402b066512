<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import Users from '@lucide/svelte/icons/users';
  import { href } from '../../shell/routes';
  import LinkCards from '../../ui/LinkCards.svelte';
  import Hero from './Hero.svelte';
  import SeriesInPlay from './SeriesInPlay.svelte';
  import Unfinished from './Unfinished.svelte';

  const links = [
    { href: href('new'), icon: Users, title: 'New match', text: 'Your rules, and up to twelve players.' },
    {
      href: href('new?kind=real'),
      icon: NotebookPen,
      title: 'Keep score',
      text: 'Throw real dice. The app does the sums.',
    },
    {
      href: href('lesson'),
      icon: GraduationCap,
      title: 'Learn to play',
      text: 'A short match, with a guide at your side.',
    },
  ];
</script>

<div class="home">
  <Hero />
  <LinkCards {links} />
  <SeriesInPlay />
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
</style>
