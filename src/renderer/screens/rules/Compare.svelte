<script lang="ts">
  import { untrack } from 'svelte';
  import type { Profile } from '../../../shared/model/profile';
  import { fieldName, type Shape } from '../../../shared/model/reading';
  import { compareRules } from '../../../shared/text/ruleWords';
  import { counted } from '../../../shared/text/words';
  import { profileOptions } from '../../match/setup/profileOptions';
  import { api, orToast } from '../../shell/api.svelte';
  import { href } from '../../shell/router.svelte';
  import DiceRow from '../../ui/DiceRow.svelte';
  import Page from '../../ui/Page.svelte';
  import Panel from '../../ui/Panel.svelte';
  import Scroller from '../../ui/Scroller.svelte';
  import Select from '../../ui/Select.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { exampleOf } from './form/examples';
  import { profileOf } from './sharing';

  interface Candidate {
    value: string;
    label: string;
    profile: Profile;
  }

  const { id, draft }: { id?: string; draft?: string } = $props();
  let shape = $state.raw<Shape>();
  let candidates = $state.raw<Candidate[]>([]);
  let chosen = $state<[string, string]>(['', '']);
  let onlyDifferences = $state(true);

  const [first, second] = $derived(chosen.map((value) => candidates.find((candidate) => candidate.value === value)));
  const rules = $derived(shape && first && second ? compareRules(shape, first.profile, second.profile) : []);
  const differences = $derived(rules.filter((rule) => rule.differs));
  const parts = $derived(Map.groupBy(onlyDifferences ? differences : rules, (rule) => rule.part));

  async function load(): Promise<void> {
    shape = await orToast(api.editor.shape());
    const entries = (await orToast(api.profiles.list())) ?? [];
    const listed = profileOptions(entries).flatMap((option) => {
      const rules = entries.find((entry) => entry.id === option.value)?.rules;
      return rules?.ok ? [{ ...option, profile: rules.value.profile }] : [];
    });
    const inList = listed.find(({ value }) => value === id);
    const unsaved = id && (draft || !inList) ? await profileOf(id, true).catch(() => null) : null;
    candidates = unsaved ? [{ value: '', label: `${unsaved.name} (not saved)`, profile: unsaved }, ...listed] : listed;
    const start = unsaved ? '' : (inList?.value ?? 'tavern');
    const opened = id ? await api.profiles.open({ id }) : undefined;
    const others = listed.filter(({ value }) => value !== start);
    const origin = others.find(({ profile }) => opened?.ok && profile.name === opened.value.origin?.name);
    chosen = [start, (origin ?? (unsaved && inList) ?? others[0])?.value ?? ''];
  }

  $effect(() => void untrack(load));
</script>

<Page
  title="Compare rules"
  width="narrow"
  back={{ href: draft && id ? href('rules', id) : href('rules'), label: 'Back' }}
>
  {#if first && second}
    <Panel>
      <div class="columns" style:--column="12rem">
        <Select label="These rules" options={candidates} bind:value={chosen[0]} />
        <Select label="Beside" options={candidates} bind:value={chosen[1]} />
      </div>
      <div class="row">
        <p class="grow" role="status">
          {differences.length === 0
            ? 'They agree on every rule.'
            : `They differ on ${counted(differences.length, 'rule')}.`}
        </p>
        <Switch label="Only the differences" bind:checked={onlyDifferences} />
      </div>
      {#if parts.size > 0}
        <Scroller label="The rules side by side">
          <table class="table">
            <thead><tr><th>Rule</th><th>{first.label}</th><th>{second.label}</th></tr></thead>
            {#each parts as [part, ofPart] (part)}
              <tbody>
                <tr><th class="eyebrow" colspan="3" scope="rowgroup">{part}</th></tr>
                {#each ofPart as { path, title, settings, differs } (fieldName(path))}
                  {const marked = $derived(differs && !onlyDifferences)}
                  <tr class={{ current: marked }}>
                    <th scope="row">
                      <span class="row">
                        {#if marked}<span role="img" aria-label="Differs">≠</span>{/if}
                        {title}
                        <span aria-hidden="true"><DiceRow faces={exampleOf(path)} size="1rem" /></span>
                      </span>
                    </th>
                    {#each settings as setting, side (side)}<td class={{ muted: !differs }}>{setting}</td>{/each}
                  </tr>
                {/each}
              </tbody>
            {/each}
          </table>
        </Scroller>
      {/if}
    </Panel>
  {/if}
</Page>

<style>
  table {
    table-layout: fixed;
  }

  thead th:first-child {
    width: 42%;
  }

  th.eyebrow {
    padding-top: var(--space-4);
    color: var(--accent);
  }
</style>
