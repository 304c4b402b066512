<script lang="ts">
  import { untrack } from 'svelte';
  import type { Face } from '../../../../shared/model/dice';
  import type { CustomCombination } from '../../../../shared/model/profile';
  import { shapeAt } from '../../../../shared/model/reading';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import FacePicker from '../../../ui/FacePicker.svelte';
  import NumberField from '../../../ui/NumberField.svelte';
  import TextField from '../../../ui/TextField.svelte';
  import { getSession } from '../session.svelte';

  interface Props {
    /** Left out for a new one. */
    start?: CustomCombination;
    /** How many dice the game has. */
    dice: number;
    onfinish: (combination: CustomCombination) => void;
    onclose: () => void;
  }

  const { start, dice, onfinish, onclose }: Props = $props();
  const id = $props.id();
  const shape = shapeAt(getSession().shape, ['scoring', 'custom', 0]);
  const nameShape = shapeAt(shape, ['name']);
  const old = untrack(() => start);
  let faces = $state.raw<readonly Face[]>(old?.dice ?? []);
  let name = $state(old?.name ?? '');
  let points = $state(old?.points ?? 500);

  function words(key: string): { label: string; help?: string } {
    const { title = key, description } = shapeAt(shape, [key]);
    return { label: title, help: description };
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    onfinish({ name: name.trim() || String(nameShape.default), dice: faces.filter((face) => face !== 'D'), points });
  }
</script>

<Dialog title={old ? 'Change the combination' : 'A combination of your own'} {onclose}>
  <form {id} class="stack" {onsubmit}>
    <div data-key="scoring.custom[0].dice">
      <FacePicker
        {...words('dice')}
        max={Math.max(Math.min(dice, shapeAt(shape, ['dice']).maxItems ?? dice), faces.length)}
        bind:faces
        autofocus
      />
    </div>
    <div data-key="scoring.custom[0].name">
      <TextField
        {...words('name')}
        maxlength={nameShape.maxLength}
        placeholder={String(nameShape.default)}
        bind:value={name}
      />
    </div>
    <div data-key="scoring.custom[0].points"><NumberField {...words('points')} step={50} bind:value={points} /></div>
  </form>
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit" form={id} disabled={faces.length === 0}>
      {faces.length === 0 ? 'Pick its dice' : old ? 'Change it' : 'Add it'}
    </Button>
  {/snippet}
</Dialog>
