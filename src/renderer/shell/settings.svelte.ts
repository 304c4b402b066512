import type { Settings } from '../../shared/model/settings';
import { api, orToast } from './api.svelte';

/** Loaded before any screen is shown. Change it with `changeSettings`. */
export const settings = $state({} as Settings) as Readonly<Settings>;

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

function applyTheme(): void {
  const systemTheme = systemIsDark.matches ? 'dark' : 'light';
  document.documentElement.dataset.theme = settings.theme === 'system' ? systemTheme : settings.theme;
}

function adopt(change: Partial<Settings>): void {
  Object.assign(settings, change);
  applyTheme();
}

export async function loadSettings(): Promise<void> {
  adopt((await orToast(api.settings.read())) ?? {});
  api.settings.onChanged(adopt);
  systemIsDark.addEventListener('change', applyTheme);
}

/** Takes effect at once, and holds until the app closes even if it cannot be saved. */
export async function changeSettings(change: Partial<Settings>): Promise<void> {
  adopt(change);
  await orToast(api.settings.change(change));
}
