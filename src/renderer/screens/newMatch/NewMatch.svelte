<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { untrack } from 'svelte';
  import { giveSet } from './planned';
  import { api, orToast } from '../../shell/api.svelte';
  import { goToMatch } from '../../shell/matches';
  import { guardLeaving } from '../../shell/router.svelte';
  import { settings } from '../../shell/settings.svelte';
  import Button from '../../ui/Button.svelte';
  import Page from '../../ui/Page.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import { MatchDraft } from './MatchDraft.svelte';
  import RulesPanel from './RulesPanel.svelte';
  import SeatsPanel from './SeatsPanel.svelte';

  const { profileId, kind, set }: { profileId?: string; kind?: string; set?: string } = $props();
  const id = $props.id();

  const KINDS = [
    { value: 'virtual', label: 'The app throws' },
    { value: 'real', label: 'Real dice' },
  ] as const;

  const draft = untrack(() => new MatchDraft(settings.lastPlan, kind === 'real' ? 'real' : 'virtual', profileId));

  async function loadRules(): Promise<void> {
    draft.entries = (await orToast(api.profiles.list())) ?? [];
  }

  const untouched = loadRules().then(() => JSON.stringify(draft.plan));
  untrack(() => set && giveSet(draft.seats, set));
  $effect(() => api.profiles.onChanged(loadRules));

  // A look at the rules or the dice box does not cost the set-up so far.
  guardLeaving(async () => {
    const { plan } = draft;
    if (plan && JSON.stringify(plan) !== (await untouched)) await api.settings.change({ lastPlan: plan });
    return true;
  });

  function start(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const { plan } = draft;
    const mistake = event.currentTarget.querySelector<HTMLElement>('[aria-invalid=true]');
    if (mistake) mistake.focus();
    else if (plan) void goToMatch(() => api.match.start(plan));
  }
</script>

<Page title="New match">
  {#snippet actions()}
    <Segmented label="Dice" hideLabel options={KINDS} value={draft.kind} onchange={(chosen) => draft.setKind(chosen)} />
    <Button type="submit" form={id} variant="primary" size="large" icon={Dices} disabled={!draft.entry}>
      Start the match
    </Button>
  {/snippet}
  <form {id} novalidate onsubmit={start}>
    <SeatsPanel {draft} />
    <RulesPanel {draft} />
  </form>
</Page>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1.25fr) minmax(0, 1fr);
    align-items: start;
    gap: var(--space-4);

    @media (width < 860px) {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
