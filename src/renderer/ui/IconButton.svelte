<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Button from './Button.svelte';
  import type { Icon } from './types';

  interface Props extends Omit<ComponentProps<typeof Button>, 'children'> {
    icon: Icon;
    /** The tooltip, and the name for screen readers. */
    label: string;
  }

  const { label, ...rest }: Props = $props();
</script>

<Button variant="ghost" aria-label={label} title={label} {...rest} />
