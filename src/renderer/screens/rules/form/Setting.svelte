<!-- @component The control for one value. The schema decides which kind it is, and gives its words and limits. -->
<script lang="ts">
  import { type FieldPath, fieldName, optionsOf, shapeAt, valueAt, wordsOf } from '../../../../shared/model/reading';
  import { choiceOf, choicesAt } from '../../../../shared/text/ruleWords';
  import DiceRow from '../../../ui/DiceRow.svelte';
  import NumberField from '../../../ui/NumberField.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import { getSession } from '../session.svelte';
  import ChoiceCards from './ChoiceCards.svelte';
  import { exampleOf } from './examples';
  import TextSetting from './TextSetting.svelte';

  interface Props {
    path: FieldPath;
    /** Replace the schema's. */
    label?: string;
    help?: string;
    max?: number;
    /** For a control whose picture says it all. */
    bare?: boolean;
    step?: number;
    onchange?: (value: never) => void;
  }

  const MOST_SEGMENTS = 11;

  const { path, label, help, max, bare = false, step, onchange }: Props = $props();
  const session = getSession();
  const shape = $derived(shapeAt(session.shape, path));
  const value = $derived(valueAt(session.profile, path));
  const limits = $derived.by(() => {
    const { minimum, maximum } = optionsOf(shape).find(({ type }) => type === 'integer') ?? {};
    const listed = wordsOf(shape).map(Number);
    return { min: minimum ?? listed[0] ?? 0, max: max ?? maximum ?? listed.at(-1) ?? 0 };
  });
  const words = $derived({
    label: label ?? shape.title ?? '',
    help: bare ? undefined : (help ?? shape.description),
    hideLabel: bare,
  });
  const choices = $derived(choicesAt(path));
  const choice = $derived(choiceOf(path, value)?.value ?? '');
  /** So that a look at another choice does not lose the scores typed for this one. */
  const remembered: Record<string, unknown> = {};

  function change(chosen: unknown): void {
    if (onchange) onchange(chosen as never);
    else session.set([path, chosen]);
  }

  function choose(chosen: string): void {
    remembered[choice] = value;
    change(remembered[chosen] ?? choices?.find((other) => other.value === chosen)?.usual ?? chosen);
  }
</script>

<div class="stack" data-key={fieldName(path)} title={bare ? shape.description : undefined}>
  {#if choices}
    <ChoiceCards {...words} {choices} value={choice} onchange={choose} />
    {#if typeof value === 'number'}
      <NumberField label="Points" {...limits} step={50} {value} onchange={change} />
    {:else if value instanceof Object}
      <div class="columns" style:--column="9rem">
        {#each Object.entries(value) as [key, points] (key)}
          {const inner = $derived([...path, key])}
          {const faces = $derived(exampleOf(inner))}
          {const { title = '', description } = $derived(shapeAt(shape, [key]))}
          <div class="stack" style:--gap="var(--space-2)" data-key={fieldName(inner)}>
            {#if faces.length > 0}<span aria-hidden="true"><DiceRow {faces} size="1.3rem" /></span>{/if}
            <NumberField
              label={title}
              hideLabel={faces.length > 0}
              help={faces.length > 0 ? undefined : description}
              step={50}
              value={Number(points)}
              onchange={(typed) => session.set([inner, typed])}
            />
          </div>
        {/each}
      </div>
    {/if}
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
    <NumberField
      {...words}
      {...limits}
      step={step ?? (limits.max > 100 ? 50 : 1)}
      value={Number(value ?? 0)}
      onchange={change}
    />
  {/if}
</div>
