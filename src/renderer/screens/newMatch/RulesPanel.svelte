<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { formatPoints } from '../../../shared/text/words';
  import { targetOf } from '../../../shared/model/profile';
  import { profileOptions } from '../../match/setup/profileOptions';
  import { api } from '../../shell/api.svelte';
  import Notice from '../../ui/Notice.svelte';
  import { Latest } from '../../shell/latest.svelte';
  import { href } from '../../shell/routes';
  import Button from '../../ui/Button.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Panel from '../../ui/Panel.svelte';
  import ScoringCard from '../../ui/ScoringCard.svelte';
  import Select from '../../ui/Select.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import type { MatchDraft } from './MatchDraft.svelte';
  import TavernTables from './TavernTables.svelte';

  /** `drafted` says that the editor holds unsaved changes to the chosen rules. */
  const { draft, drafted }: { draft: MatchDraft; drafted: boolean } = $props();

  const tabs = [
    { value: 'rules', label: 'In plain words' },
    { value: 'combinations', label: 'What scores' },
  ] as const;
  let tab = $state<(typeof tabs)[number]['value']>('rules');

  const { entry, saved, profile } = $derived(draft);
  const options = $derived(profileOptions(draft.entries));

  const described = new Latest(() => (profile && draft.ownTarget ? api.match.describe(profile) : undefined));
  const read = new Latest(() => (draft.ownTarget ? api.editor.read({ text: JSON.stringify(profile) }) : undefined));
  const targetProblem = $derived.by(() => {
    if (read.waiting || !read.value?.problems.length) return null;
    const barrel = profile?.totals.barrel?.at ?? 0;
    return barrel >= (draft.ownTarget ?? 0)
      ? `Must be above the barrel, ${formatPoints(barrel)}.`
      : 'No turns lead to it.';
  });
  const card = $derived((draft.ownTarget && described.value) || saved?.card);
</script>

<Panel title="Rules">
  {#snippet actions()}
    {#if entry}<Button variant="ghost" size="small" icon={Pencil} href={href('rules', entry.id)}>
        Edit these rules
      </Button>{/if}
  {/snippet}
  {#if entry}
    <div class="choice">
      <Select
        label="Play by"
        {options}
        value={entry.id}
        error={entry.rules.ok ? null : entry.rules.error.message}
        onchange={(id) => draft.chooseRules(id)}
      />
      {#if profile && targetOf(profile) !== null}
        {#key entry.id}<NumberField
            label="Target"
            min={1}
            step={500}
            error={targetProblem}
            value={profile.end.target}
            onchange={(points) => draft.setTarget(points)}
          />{/key}
      {/if}
    </div>
  {/if}
  {#if profile?.badges && targetOf(profile) !== null}<TavernTables {draft} />{/if}
  {#if drafted}
    <Notice tone="warn">These rules have unsaved changes. This match is played without them.</Notice>
  {/if}
  {#if saved && card}
    <div class="about">
      <p class="summary figure">{card.summary}</p>
      {#if draft.ownTarget}
        <p class="small">For this match alone. The usual target is {formatPoints(saved.profile.end.target)}.</p>
      {/if}
      <p class="muted small">{saved.profile.description}</p>
    </div>
    <Tabs label="About these rules" {tabs} bind:value={tab}><ScoringCard {card} show={tab} /></Tabs>
  {/if}
</Panel>

<style>
  .choice {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-columns: 6.5rem;
    grid-auto-flow: column;
    gap: var(--space-3);
  }

  .about {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }

  .summary {
    color: var(--accent);
    font-size: var(--text-lg);
  }
</style>
