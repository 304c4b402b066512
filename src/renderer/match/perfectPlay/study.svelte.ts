import type { BankThresholds, Duel, Fairness } from '../../../shared/protocol/channels/perfectPlay';
import { api } from '../../shell/api.svelte';

export interface StudyState {
  /** The estimate at first, and then the exact figures. */
  fairness: Fairness | undefined;
  map: BankThresholds | null;
  /** The figures are still those of the rules before the last edit. */
  outdated: boolean;
  /** From 0 to 1 while a solve runs. */
  progress: number | undefined;
  /** Why there are no exact figures. */
  problem: string | undefined;
}

/** Long enough for a number to be typed. */
const SETTLE_MS = 250;

/** Works out perfect play for a duel as it changes. A change, or leaving the screen, cancels the solve. */
export function watchStudy(duel: () => Duel | undefined, withMap: boolean): Readonly<StudyState> {
  const study = $state<StudyState>({ fairness: undefined, map: null, outdated: true, progress: 0, problem: undefined });

  // A string, so that a new name or an equal copy starts nothing.
  const asked = $derived.by(() => {
    const now = duel();
    const seats = now?.seats?.map(({ dice, secret }, seat) => ({ name: `Seat ${seat + 1}`, dice, secret }));
    return now && JSON.stringify({ profile: { ...now.profile, name: 'Rules', description: '' }, seats });
  });

  $effect(() => {
    Object.assign(study, { outdated: true, progress: 0, problem: undefined });
    if (!asked) return;
    const request = JSON.parse(asked) as Duel;
    const job = crypto.randomUUID();
    let wanted = true;

    async function estimate(): Promise<void> {
      const answer = await api.perfectPlay.estimate(request);
      if (wanted && answer.ok && study.outdated)
        Object.assign(study, { fairness: answer.value, map: null, outdated: false });
    }

    async function solve(): Promise<void> {
      const answer = await api.perfectPlay.solve({ ...request, job, withMap });
      if (!wanted) return;
      study.progress = undefined;
      Object.assign(study, answer.ok ? { ...answer.value, outdated: false } : { problem: answer.error.message });
    }

    const stopListening = api.perfectPlay.onProgress((progress) => {
      if (progress.job === job && study.progress !== undefined) study.progress = progress.share;
    });
    const timer = setTimeout(() => void Promise.all([estimate(), solve()]), SETTLE_MS);
    return (): void => {
      wanted = false;
      clearTimeout(timer);
      stopListening();
      void api.perfectPlay.cancel({ job });
    };
  });

  return study;
}
