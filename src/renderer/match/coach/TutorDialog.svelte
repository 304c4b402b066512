<!-- @component The tutor's word before a costly move. -->
<script lang="ts">
  import type { HintedChoice, Warning } from '../../../shared/model/hint';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import EstimateBadge from '../../ui/EstimateBadge.svelte';
  import { ESTIMATE_REASON, measureText, valueText } from './figures';
  import MoveMark from './MoveMark.svelte';
  import Saying from './Saying.svelte';

  const { warning, answer }: { warning: Warning; answer: (playAnyway: boolean) => void } = $props();
</script>

{#snippet move(label: string, choice: HintedChoice, better: boolean)}
  <tr class={{ current: better }}>
    <th scope="row">{label}</th>
    <td><span class="row"><MoveMark {choice} size="1.4rem" /> {choice.action}</span></td>
    <td class="number digits">{valueText(warning.measure, choice.value)}</td>
  </tr>
{/snippet}

<Dialog title="There is a better move" width="medium" onclose={() => answer(false)}>
  <Saying size="3rem"><p>{warning.reason}</p></Saying>
  <table class="table">
    <thead>
      <tr>
        <th scope="col">Whose</th>
        <th scope="col">Move</th>
        <th scope="col" class="number">
          {#if !warning.exact}<EstimateBadge reason={ESTIMATE_REASON} />{/if}
          {measureText(warning.measure)}
        </th>
      </tr>
    </thead>
    <tbody>
      {@render move('Yours', warning.made, false)}
      {@render move('Better', warning.best, true)}
    </tbody>
  </table>
  {#snippet actions()}
    <Button onclick={() => answer(true)}>{warning.made.action} anyway</Button>
    <Button variant="primary" autofocus onclick={() => answer(false)}>Think again</Button>
  {/snippet}
</Dialog>
