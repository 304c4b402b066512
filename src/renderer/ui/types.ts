import type { Component } from 'svelte';

/** A Lucide icon: `import Plus from '@lucide/svelte/icons/plus'`. */
export type Icon = Component;

export type Tone = 'neutral' | 'accent' | 'good' | 'warn' | 'bad' | 'info';

export interface Option<Value> {
  value: Value;
  label: string;
  disabled?: boolean;
  /** The heading that it stands under, in a Select. */
  group?: string;
}

/** What every labelled control takes. */
export interface Labelled {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  help?: string;
  error?: string | null;
}
