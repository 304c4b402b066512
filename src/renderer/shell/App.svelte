<script lang="ts">
  import { messageOf } from '../../shared/model/result';
  import PhonesAlert from '../match/phones/PhonesAlert.svelte';
  import HistoryAlert from '../screens/history/HistoryAlert.svelte';
  import Importer from '../screens/rules/library/Importer.svelte';
  import Button from '../ui/Button.svelte';
  import EmptyState from '../ui/EmptyState.svelte';
  import Questions from '../ui/Questions.svelte';
  import Toasts from '../ui/Toasts.svelte';
  import Navigation from './Navigation.svelte';
  import { router } from './router.svelte';

  const place = $derived(router.place);
  const section = $derived(place?.screen.section ?? 'bare');
  const screenKey = $derived(place?.screen.stays ? place.screen : place?.route);

  /** The keyboard and screen readers start on the new screen, unless it has placed the focus itself. */
  function takeFocus(main: HTMLElement): void {
    if (!main.contains(document.activeElement)) (main.querySelector<HTMLElement>('[autofocus]') ?? main).focus();
  }
</script>

<div class="app">
  {#if section !== 'bare'}<Navigation current={section} />{/if}
  {#key screenKey}
    <main tabindex="-1" {@attach takeFocus}>
      <svelte:boundary onerror={reportError}>
        {#if place}<place.component {...place.params} />{/if}
        {#snippet failed(error, reset)}
          <EmptyState title="This screen ran into a problem" text={messageOf(error)}>
            <Button onclick={reset}>Try again</Button>
          </EmptyState>
        {/snippet}
      </svelte:boundary>
    </main>
  {/key}
</div>
{#if section !== 'bare'}<Importer /><HistoryAlert />{/if}
<PhonesAlert />
<Questions />
<Toasts />

<style>
  .app {
    display: flex;
    height: 100vh;
  }

  main {
    position: relative;
    flex: 1;
    min-width: 0;
    overflow: auto;
  }

  @media print {
    .app {
      display: block;
      height: auto;
    }

    main {
      overflow: visible;
    }
  }
</style>
