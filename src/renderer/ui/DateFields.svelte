<!-- @component One field of a row of filters, or three once the user picks their own dates. -->
<script lang="ts">
  import Select from './Select.svelte';
  import TextField from './TextField.svelte';
  import { SPANS, type Dates } from './dates';

  const { dates, onchange }: { dates: Dates; onchange: (dates: Dates) => void } = $props();
  const backwards = $derived(dates.first !== '' && dates.last !== '' && dates.last < dates.first);
</script>

<Select label="Dates" options={SPANS} value={dates.span} onchange={(span) => onchange({ ...dates, span })} />
{#if dates.span === 'between'}
  <TextField label="From" type="date" value={dates.first} onchange={(first) => onchange({ ...dates, first })} />
  <TextField
    label="To"
    type="date"
    error={backwards ? 'This is before the first date.' : null}
    value={dates.last}
    onchange={(last) => onchange({ ...dates, last })}
  />
{/if}
