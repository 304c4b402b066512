<!-- @component The badge of one side, with what it does and what the app assumes of it. -->
<script lang="ts">
  import { badgeAssumptions, badgeEffect } from '../../../shared/text/badgeWords';
  import { listed } from '../../../shared/text/words';
  import Select from '../../ui/Select.svelte';
  import { badgeBox } from '../../match/dice/badgeBox.svelte';
  import type { AdvisorForm } from './AdvisorForm.svelte';

  const { form, side }: { form: AdvisorForm; side: 0 | 1 } = $props();

  const badge = $derived(form.worn[side]);
  const help = $derived.by(() => {
    if (!badge) return undefined;
    if (form.fields?.cancelled[side]) return 'Cancelled by Defence: it does nothing.';
    const assumed = badgeAssumptions(badge);
    return badgeEffect(badge) + (assumed.length > 0 ? ` Assumed: ${listed(assumed)}.` : '');
  });
</script>

<Select
  label="{side === 0 ? 'Your' : 'Their'} badge"
  options={badgeBox.options(form.tavernTable?.tier)}
  value={badge?.id ?? ''}
  {help}
  onchange={(id) => (form.badges[side] = id || null)}
/>
