<script lang="ts">
  import { dayOf } from '../../../shared/model/occasion';
  import { spelledDay } from '../../ui/dates';
  import TextField from '../../ui/TextField.svelte';
  import { FIRST_DAY, isPastDay } from './days';

  interface Props {
    day: string;
    autofocus?: boolean;
    onkeydown?: (event: KeyboardEvent) => void;
  }

  let { day = $bindable(), ...rest }: Props = $props();
</script>

<TextField
  label="Played on"
  type="date"
  required
  min={FIRST_DAY}
  max={dayOf(new Date())}
  help={spelledDay(day)}
  error={isPastDay(day) ? undefined : 'Give a day from 1970 up to today.'}
  bind:value={day}
  {...rest}
/>
