<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { MatchPage, MatchSummary } from '../../../shared/model/history';
  import { api, succeeded } from '../../shell/api.svelte';
  import Button from '../../ui/Button.svelte';
  import { toastUndo } from '../../ui/toasts.svelte';
  import { dayName } from '../../ui/dates';
  import MatchRow from './MatchRow.svelte';
  import DateDialog from './DateDialog.svelte';
  import NoteDialog from './NoteDialog.svelte';
  import { search } from './search.svelte';

  /** `damaged` has the ids of the matches that cannot be opened. */
  const { page, damaged }: { page: MatchPage; damaged: ReadonlySet<string> } = $props();

  let list: HTMLElement;
  let dating = $state.raw<MatchSummary>();
  let noting = $state.raw<MatchSummary>();
  const days = $derived(Map.groupBy(page.matches, ({ startedAt }) => dayName(startedAt)));

  async function remove({ id }: MatchSummary): Promise<void> {
    // The row takes the focus with it, so a neighbour gets it first.
    const menus = list.querySelectorAll<HTMLElement>('[aria-haspopup]');
    const place = page.matches.findIndex((match) => match.id === id);
    (menus[place + 1] ?? menus[place - 1] ?? list.closest('main'))?.focus();
    if (!(await succeeded(api.history.remove({ id })))) return;
    toastUndo('The match was deleted.', () => succeeded(api.history.putBack({ id })));
  }

  function turnTo(pages: number[]): void {
    search.pages = pages;
    list.closest('main')?.scrollTo(0, 0);
    list.focus({ preventScroll: true });
  }
</script>

<section class="stack" aria-label="Matches" tabindex="-1" bind:this={list}>
  {#each days as [day, matches] (day)}
    <h2 class="eyebrow">{day}</h2>
    <ul class="plain-list">
      {#each matches as match (match.id)}
        <MatchRow
          {match}
          damaged={damaged.has(match.id)}
          onnote={() => (noting = match)}
          ondate={() => (dating = match)}
          ondelete={() => remove(match)}
        />
      {/each}
    </ul>
  {/each}
</section>

{#if page.next !== null || search.pages.length > 0}
  {const { next } = $derived(page)}
  <nav class="row" aria-label="Pages">
    <Button
      icon={ChevronLeft}
      data-repeats
      disabled={search.pages.length === 0}
      onclick={() => turnTo(search.pages.slice(0, -1))}
    >
      Newer
    </Button>
    <span class="muted small">Page {search.pages.length + 1}</span>
    <Button data-repeats disabled={next === null} onclick={() => next !== null && turnTo([...search.pages, next])}>
      Older<ChevronRight />
    </Button>
  </nav>
{/if}

{#if dating}<DateDialog match={dating} onclose={() => (dating = undefined)} />{/if}
{#if noting}<NoteDialog match={noting} onclose={() => (noting = undefined)} />{/if}

<style>
  section {
    --gap: var(--space-2);

    outline: none;
  }

  h2:not(:first-child) {
    margin-top: var(--space-3);
  }

  ul {
    border: 1px solid var(--border);
    border-radius: var(--radius-lg);
    background: var(--surface);
    box-shadow: var(--shadow);
  }

  nav {
    justify-content: center;
    gap: var(--space-4);
  }
</style>
