<!-- @component The ways to play alone. They read nothing, so that they cost the start no time. -->
<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import Medal from '@lucide/svelte/icons/medal';
  import Signpost from '@lucide/svelte/icons/signpost';
  import Target from '@lucide/svelte/icons/target';
  import { href } from '../../shell/routes';
  import Button from '../../ui/Button.svelte';
</script>

<div class="row">
  <Button variant="ghost" icon={Signpost} href={href('road')}>The tavern road</Button>
  <Button variant="ghost" icon={CalendarDays} href={href('daily')}>Daily game</Button>
  <Button variant="ghost" icon={Target} href={href('practice')}>Practice</Button>
  <Button variant="ghost" icon={Medal} href={href('records')}>Records and honours</Button>
</div>

<style>
  .row {
    justify-content: center;
    gap: 0 var(--space-4);
    margin-block: calc(-1 * var(--space-1));

    :global(svg) {
      color: var(--accent);
    }
  }
</style>
