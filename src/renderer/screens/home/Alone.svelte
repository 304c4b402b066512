<!-- @component The ways to play alone. They read nothing, so that they cost the start no time. -->
<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import Medal from '@lucide/svelte/icons/medal';
  import Signpost from '@lucide/svelte/icons/signpost';
  import Target from '@lucide/svelte/icons/target';
  import { href } from '../../shell/routes';

  const WAYS = [
    { route: 'road', Icon: Signpost, name: 'The tavern road' },
    { route: 'daily', Icon: CalendarDays, name: 'Daily game' },
    { route: 'practice', Icon: Target, name: 'Practice' },
    { route: 'records', Icon: Medal, name: 'Records and honours' },
  ];
</script>

<div class="row">
  {#each WAYS as { route, Icon, name } (route)}
    <a href={href(route)}><Icon />{name}</a>
  {/each}
</div>

<style>
  .row {
    justify-content: center;
    gap: var(--space-2) var(--space-3);
  }

  a {
    display: flex;
    align-items: center;
    gap: 0.5em;
    padding: min(0.55rem, 1vh) 1.1rem;
    border: 1px solid rgb(240 215 150 / 28%);
    border-radius: 2rem;
    background: rgb(0 0 0 / 22%);
    color: inherit;
    font: 600 var(--text-md) / 1.3 var(--font-display);
    text-decoration: none;

    &:hover {
      border-color: var(--brass);
      color: var(--brass-light);
    }

    :global(svg) {
      color: var(--brass-light);
    }
  }
</style>
