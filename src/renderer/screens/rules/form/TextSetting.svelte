<script lang="ts">
  import type { Shape } from '../../../../shared/model/reading';
  import { formatPoints } from '../../../../shared/text/words';
  import TextField from '../../../ui/TextField.svelte';

  const ONE_LINE = 100;

  const { shape, value, onchange }: { shape: Shape; value: string; onchange: (value: string) => void } = $props();
  const most = $derived(shape.maxLength ?? Infinity);

  /** What was typed, spaces and all, and the value at that time: a change from outside replaces it. */
  let typed = $state<{ text: string; value: string } | null>(null);
  const text = $derived(typed?.value === value ? typed.text : value);

  function problemWith(entered: string): string | null {
    const { length } = [...entered.trim()];
    if (length < (shape.minLength ?? 0)) return 'It cannot be empty.';
    return length > most ? `Use at most ${formatPoints(most)} characters.` : null;
  }

  function type(entered: string): void {
    typed = { text: entered, value: problemWith(entered) ? value : entered.trim() };
    if (typed.value !== value) onchange(typed.value);
  }
</script>

<TextField
  label={shape.title ?? ''}
  help={shape.description}
  error={problemWith(text)}
  rows={most > ONE_LINE ? 3 : undefined}
  value={text}
  onchange={type}
/>
