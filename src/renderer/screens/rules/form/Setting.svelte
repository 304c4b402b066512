<!-- @component The control for one plain value. The schema decides which kind it is, and gives its words and limits. -->
<script lang="ts">
  import { type FieldPath, fieldName, shapeAt, valueAt } from '../../../../shared/model/reading';
  import { RULE_CHOICES } from '../../../../shared/text/ruleWords';
  import NumberField from '../../../ui/NumberField.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import { getSession } from '../session.svelte';
  import ChoiceCards from './ChoiceCards.svelte';
  import TextSetting from './TextSetting.svelte';

  interface Props {
    path: FieldPath;
    /** Replace the schema's. */
    label?: string;
    max?: number;
    /** For a control whose picture says it all. */
    bare?: boolean;
    step?: number;
    onchange?: (value: never) => void;
  }

  const MOST_SEGMENTS = 9;

  const { path, label, max, bare = false, step = 50, onchange }: Props = $props();
  const session = getSession();
  const shape = $derived(shapeAt(session.shape, path));
  const value = $derived(valueAt(session.profile, path));
  const limits = $derived({ min: shape.minimum ?? 0, max: max ?? shape.maximum ?? 0 });
  const words = $derived({
    label: label ?? shape.title ?? '',
    help: bare ? undefined : shape.description,
    hideLabel: bare,
  });
  const choices = $derived(RULE_CHOICES[fieldName(path)]);

  function change(chosen: unknown): void {
    if (onchange) onchange(chosen as never);
    else session.set([path, chosen]);
  }
</script>

<div data-key={fieldName(path)} title={bare ? shape.description : undefined}>
  {#if choices}
    <ChoiceCards {...words} {choices} value={String(value)} onchange={change} />
  {:else if shape.type === 'boolean'}
    <Switch {...words} checked={value === true} onchange={change} />
  {:else if shape.type === 'string'}
    <TextSetting {shape} value={String(value)} onchange={change} />
  {:else if limits.max - limits.min < MOST_SEGMENTS}
    {const counts = $derived(Array.from({ length: limits.max - limits.min + 1 }, (_, more) => limits.min + more))}
    <Segmented
      {...words}
      options={counts.map((count) => ({ value: count, label: String(count) }))}
      {value}
      onchange={change}
    />
  {:else}
    <NumberField {...words} {...limits} {step} value={Number(value ?? 0)} onchange={change} />
  {/if}
</div>
