<script lang="ts" module>
  /** A set-up that was left half made, and the remembered one at that time. Only memory holds it, secret sets and all. */
  let unfinished: { draft: MatchDraft; lastPlan: string } | undefined;
</script>

<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { untrack } from 'svelte';
  import { api, orToast } from '../../shell/api.svelte';
  import type { MatchView } from '../../../shared/model/view';
  import type { Result } from '../../../shared/model/result';
  import type { MatchPlan } from '../../../shared/protocol/channels/match';
  import { badgeBox } from '../../match/dice/badgeBox.svelte';
  import { box } from '../../match/dice/box.svelte';
  import SeriesChoice from '../../match/series/SeriesChoice.svelte';
  import { goToMatch } from '../../shell/matches';
  import { guardLeaving } from '../../shell/router.svelte';
  import { settings } from '../../shell/settings.svelte';
  import Button from '../../ui/Button.svelte';
  import { labelFaces } from '../../ui/faceLabels';
  import Page from '../../ui/Page.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import { MatchDraft } from './MatchDraft.svelte';
  import RulesPanel from './RulesPanel.svelte';
  import SeatsPanel from './SeatsPanel.svelte';
  import TablePreview from './TablePreview.svelte';

  const { profileId, kind, set }: { profileId?: string; kind?: string; set?: string } = $props();
  const id = $props.id();

  const KINDS = [
    { value: 'virtual', label: 'The app throws' },
    { value: 'real', label: 'Real dice' },
  ] as const;

  const resumed = unfinished?.lastPlan === JSON.stringify(settings.lastPlan) ? unfinished.draft : undefined;
  const draft = resumed ?? new MatchDraft(settings.lastPlan);
  labelFaces(() => draft.profile?.faces);
  const typed = (): string => JSON.stringify([draft.plan, draft.seats]);
  let untouched = $state<string>();
  let started = false;
  let drafted = $state.raw<string[]>([]);

  async function load(): Promise<void> {
    const asked = [orToast(api.profiles.list()), orToast(api.profiles.drafts()), box.open(), badgeBox.open()] as const;
    [draft.entries = [], drafted = []] = await Promise.all(asked);
    draft.followSets(box.contents.sets);
    draft.followBadges(badgeBox.badges);
    untouched ??= typed();
  }

  untrack(() => {
    if (profileId) draft.chooseRules(profileId);
    if (kind === 'real') draft.setKind('real');
    const person = draft.seats.find(({ opponent }) => !opponent) ?? draft.seats[0];
    if (set && person) person.setId = set;
    void load();
  });
  $effect(() => api.profiles.onChanged(load));

  // A look at the rules or the dice box does not cost the set-up so far.
  guardLeaving(async () => {
    const changed = !started && untouched !== undefined && typed() !== untouched;
    const remembered = changed && draft.plan ? await api.settings.change({ lastPlan: draft.plan }) : undefined;
    const lastPlan = JSON.stringify((remembered?.ok ? remembered.value : settings).lastPlan);
    unfinished = !started && (changed || resumed || profileId) ? { draft, lastPlan } : undefined;
    return true;
  });

  async function start(plan: MatchPlan): Promise<Result<MatchView>> {
    const result = await api.match.start(plan);
    started = result.ok;
    return result;
  }

  function onsubmit(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const { plan } = draft;
    const mistake = event.currentTarget.querySelector<HTMLElement>('[aria-invalid=true]');
    if (mistake) mistake.focus();
    else if (plan) void goToMatch(() => start(plan));
  }
</script>

<Page title="New match" tall>
  {#snippet actions()}
    {#if draft.seats.length > 1}<SeriesChoice bind:value={draft.series} />{/if}
    <Segmented label="Dice" hideLabel options={KINDS} value={draft.kind} onchange={(chosen) => draft.setKind(chosen)} />
    <Button type="submit" form={id} variant="primary" size="large" icon={Dices} disabled={!untouched}>
      Start the match
    </Button>
  {/snippet}
  {#if draft.profile}<TablePreview {draft} profile={draft.profile} />{/if}
  <form {id} novalidate {onsubmit}>
    <SeatsPanel {draft} />
    <RulesPanel {draft} drafted={drafted.includes(draft.entry?.id ?? '')} />
  </form>
</Page>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1.25fr) minmax(0, 1fr);
    flex: 1 0 auto;
    gap: var(--space-4);

    @media (width < 860px) {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
