<script lang="ts">
  import { untrack } from 'svelte';
  import { MAX_REASON_LENGTH } from '../../../../shared/model/match';
  import { formatPoints } from '../../../../shared/text/words';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import NumberField from '../../../ui/NumberField.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import Select from '../../../ui/Select.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import type { ScorePad } from '../ScorePad.svelte';

  const { pad, onclose }: { pad: ScorePad; onclose: () => void } = $props();
  const { seats, turn, turns } = $derived(pad.view.match);
  const form = $props.id();

  const WAYS = [
    { value: 'add', label: 'Add' },
    { value: 'take', label: 'Take' },
  ];
  const players = $derived(seats.flatMap(({ name, contending }, value) => (contending ? { value, label: name } : [])));

  // Most often it is for the turn just played.
  let seat = $state(untrack(() => players.find(({ value }) => value === turns.at(-1)?.seat)?.value ?? turn?.seat ?? 0));
  let way = $state('add');
  let amount = $state(100);
  let reason = $state('');
  let sent = false;
  const points = $derived(way === 'add' ? amount : -amount);
  const { name = '', score = 0 } = $derived({ ...seats[seat] });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (sent) return;
    sent = true;
    pad.do(async () => {
      sent = await pad.enter({ type: 'adjust', seat, points, reason });
      if (sent) onclose();
    });
  }
</script>

<Dialog title="Adjust a score" width="medium" {onclose}>
  <form id={form} class="stack" onsubmit={submit}>
    <div class="columns" style:--column="8rem">
      <Select label="Player" options={players} bind:value={seat} />
      <Segmented label="Add or take" options={WAYS} bind:value={way} />
      <NumberField
        label="Points"
        min={1}
        step={50}
        autofocus
        onfocus={(event) => event.currentTarget.select()}
        bind:value={amount}
      />
    </div>
    <TextField
      label="Reason"
      help="The score sheet keeps it."
      placeholder="A die fell off the table"
      required
      pattern=".*\S.*"
      maxlength={MAX_REASON_LENGTH}
      bind:value={reason}
    />
  </form>
  <p>{name} goes from {formatPoints(score)} to <strong>{formatPoints(score + points)}</strong>.</p>
  {#if pad.problem}<Notice tone="bad">{pad.problem}</Notice>{/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" {form} variant="primary">Adjust it</Button>
  {/snippet}
</Dialog>
