<script lang="ts">
  import { tick } from 'svelte';
  import type { Profile } from '../../../../shared/model/profile';
  import { counted } from '../../../../shared/text/words';
  import Button from '../../../ui/Button.svelte';
  import Panel from '../../../ui/Panel.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import { getSession } from '../session.svelte';
  import AnyRule from './AnyRule.svelte';
  import { watchEffects } from './effects.svelte';
  import FoldedSection from './FoldedSection.svelte';
  import { COMMON_SECTIONS, findRules, RARER_SECTIONS } from './sections';

  const { profile }: { profile: Profile } = $props();
  const session = getSession();
  watchEffects(session);

  let form: HTMLElement;
  let search = $state('');
  const found = $derived(search.trim() ? findRules(session.shape, search) : null);

  /** Goes to the rule that holds this field. */
  export async function show(field: string): Promise<void> {
    search = '';
    await tick();
    const rules = [...form.querySelectorAll<HTMLElement>('[data-rule]')];
    const within = (inner: string, outer: string): boolean => `${inner}.`.replace('[', '.').startsWith(`${outer}.`);
    const rule = rules.find(({ dataset: { rule = '' } }) => within(rule, field) || within(field, rule));
    rule?.closest('details')?.setAttribute('open', '');
    rule?.scrollIntoView({ block: 'center' });
    rule?.querySelector<HTMLElement>('input:not([type="radio"]), :checked, button')?.focus();
  }
</script>

{#snippet rules(fields: string[])}
  {#each fields as field (field)}<AnyRule {field} {profile} />{/each}
{/snippet}

<div class="form stack" bind:this={form}>
  <TextField
    label="Find a rule"
    hideLabel
    type="search"
    placeholder="Find a rule: high stakes, welfare, barrel…"
    bind:value={search}
  />
  <p class="sr-only" role="status">{found ? `${counted(found.length, 'rule')} found.` : ''}</p>
  {#if found}
    {#each found as field (field)}
      <Panel><AnyRule {field} {profile} /></Panel>
    {:else}
      <p class="muted">
        No rule goes by that name. Try what it does, such as “penalty” or “bank”. With real dice, the scorekeeper can
        adjust a score for any rule that is missing here.
      </p>
    {/each}
    <div class="row"><Button onclick={() => (search = '')}>Show every rule</Button></div>
  {:else}
    {#each COMMON_SECTIONS as { title, subtitle, fields } (title)}
      <Panel {title} {subtitle}>{@render rules(fields)}</Panel>
    {/each}
    <h2>The rules of other houses</h2>
    {#each RARER_SECTIONS as section (section.title)}
      <FoldedSection {section} {profile}>{@render rules(section.fields)}</FoldedSection>
    {/each}
  {/if}
</div>

<style>
  .form {
    container-type: inline-size;
  }

  h2 {
    margin-top: var(--space-3);
  }
</style>
