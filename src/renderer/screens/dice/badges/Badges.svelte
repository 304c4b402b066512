<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Upload from '@lucide/svelte/icons/upload';
  import { TIERS } from '../../../../shared/model/badge';
  import type { BadgeEntry } from '../../../../shared/protocol/channels/badges';
  import { badgeEffect } from '../../../../shared/text/badgeWords';
  import { nameKey } from '../../../../shared/text/names';
  import { capitalised, listed } from '../../../../shared/text/words';
  import { badgeBox } from '../../../match/dice/badgeBox.svelte';
  import { api, orToast } from '../../../shell/api.svelte';
  import { href } from '../../../shell/routes';
  import Button from '../../../ui/Button.svelte';
  import EmptyState from '../../../ui/EmptyState.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import { toast } from '../../../ui/toasts.svelte';
  import UnreadableBox from '../UnreadableBox.svelte';
  import BadgeCard from './BadgeCard.svelte';
  import BadgeEditor from './BadgeEditor.svelte';

  let search = $state('');
  let onlyOwned = $state(false);
  let editing = $state.raw<BadgeEntry>();
  let refused = $state.raw<string[]>([]);

  const shelves = $derived.by(() => {
    const shown = Map.groupBy(badgeBox.badges.filter(isShown), ({ badge, origin }) =>
      origin === 'own' ? origin : badge.tier,
    );
    return (['own', ...TIERS] as const).flatMap((shelf) => {
      const entries = shown.get(shelf);
      return entries ? [{ name: shelf === 'own' ? 'Of your own making' : capitalised(shelf), entries }] : [];
    });
  });

  void badgeBox.open();

  function isShown({ badge, owned }: BadgeEntry): boolean {
    return nameKey(`${badge.name} ${badgeEffect(badge)}`).includes(nameKey(search)) && (owned || !onlyOwned);
  }

  function showAll(): void {
    [search, onlyOwned] = ['', false];
  }

  function make(): void {
    const badge = { id: crypto.randomUUID(), name: '', tier: 'tin', effect: 'rethrow', uses: 1, dice: 1 } as const;
    editing = { badge, origin: 'own', owned: true };
  }

  async function importFiles(): Promise<void> {
    const imported = await orToast(api.badges.importFiles());
    refused = imported?.refused ?? [];
    if (imported?.added.length) toast(`Added ${listed(imported.added)}.`);
  }
</script>

{#if badgeBox.problem}
  <UnreadableBox
    name="badge box"
    problem={badgeBox.problem}
    reopen={() => badgeBox.open()}
    startAfresh={api.badges.startAfresh}
  />
{:else if badgeBox.ready}
  <div class="tools row">
    <TextField label="Find a badge" hideLabel type="search" placeholder="Find a badge" bind:value={search} />
    <Switch label="Only those I own" bind:checked={onlyOwned} />
    <span class="grow muted small" role="status">
      {badgeBox.owned.length > 0 ? `You own ${badgeBox.owned.length}.` : ''}
    </span>
    <Button variant="ghost" icon={Upload} onclick={importFiles}>Import</Button>
    <Button variant="primary" icon={Plus} onclick={make}>Make a badge</Button>
  </div>
  {#each refused as reason, index (index)}<Notice tone="bad">{reason}</Notice>{/each}
  <Notice>
    Mark the badges that you own in Kingdom Come: Deliverance II. Where its tables do not say, a figure is <strong>
      assumed
    </strong>, and the card says which. If your game shows another, correct it with the pencil.
    {#snippet actions()}<Button size="small" href={href('new', 'tavern-badges')}>Play with badges</Button>{/snippet}
  </Notice>

  {#each shelves as { name, entries } (name)}
    <section class="stack" aria-label={name}>
      <h2>{name}</h2>
      <ul class="plain-list">
        {#each entries as entry (entry.badge.id)}<BadgeCard {entry} onedit={() => (editing = entry)} />{/each}
      </ul>
    </section>
  {:else}
    <EmptyState title="No badges to show" text="Nothing in the box fits that. Look through them all, or make a badge.">
      <Button onclick={showAll}>Show every badge</Button>
    </EmptyState>
  {/each}

  <p class="muted small">
    Effects and uses are from the game's tables and item text, as collected at github.com/muyuanjin/kcd2-mod-docs and
    github.com/treyburn/farkle. The figures of the Warlord's and wedding badges are from players' guides.
  </p>
{/if}

{#if editing}<BadgeEditor entry={editing} onclose={() => (editing = undefined)} onmade={showAll} />{/if}

<style>
  .tools {
    gap: var(--space-2) var(--space-4);

    .grow {
      flex-basis: 0;
    }
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
    gap: var(--space-3);
  }
</style>
