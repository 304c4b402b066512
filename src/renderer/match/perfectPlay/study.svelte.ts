import { getAbortSignal } from 'svelte';
import type { BankThresholds, FairStart, Lineup, RulesStudy } from '../../../shared/protocol/channels/perfectPlay';
import { api } from '../../shell/api.svelte';
import { Latest, pause } from '../../shell/latest.svelte';

interface StudyState {
  /** The estimate at first, and then the exact figures. */
  advantage: FairStart | undefined;
  map: BankThresholds | null;
  /** The figures are still those of the rules before the last edit. */
  outdated: boolean;
  /** From 0 to 1 while a solve runs. */
  progress: number | undefined;
  /** Why there are no exact figures. */
  problem: string | undefined;
  /** Set where the solve would take minutes, and so waits to be asked for. */
  offered: Lineup | undefined;
}

/** Long enough for a number to be typed. */
const SETTLE_MS = 500;

/** Works out perfect play for a game as it changes. A change, or leaving the screen, cancels the solve. */
export function watchStudy(game: () => Lineup | undefined, withMap: boolean): () => StudyState {
  // A string, so that a new name or an equal copy starts nothing.
  const key = $derived.by(() => {
    const now = game();
    const seats = now?.seats?.map(({ dice, secret, badge }, seat) => ({
      name: `Seat ${seat + 1}`,
      dice,
      secret,
      badge,
    }));
    return now && JSON.stringify({ profile: { ...now.profile, name: 'Rules', description: '' }, seats });
  });
  const asked = $derived(key ? (JSON.parse(key) as Lineup) : undefined);
  let progress = $state(0);

  const estimate = new Latest(() => asked && pause(SETTLE_MS).then(() => api.perfectPlay.estimate(asked)));
  const solve: Latest<RulesStudy> = new Latest(
    () => {
      if (!asked) return undefined;
      const job = crypto.randomUUID();
      progress = 0;
      const stopListening = api.perfectPlay.onProgress((report) => report.job === job && (progress = report.share));
      getAbortSignal().addEventListener('abort', () => {
        stopListening();
        void api.perfectPlay.cancel({ job });
      });
      return pause(SETTLE_MS).then(() => api.perfectPlay.solve({ ...asked, job, withMap, patient: false }));
    },
    (again) => api.coach.onSolved(() => solve.problem && again()),
  );

  return () => {
    const outdated = estimate.waiting && solve.waiting;
    const exact = outdated || !solve.waiting ? solve.value : undefined;
    return {
      advantage: exact?.fairness ?? estimate.value,
      map: exact?.map ?? null,
      outdated,
      progress: solve.waiting ? progress : undefined,
      problem: solve.waiting ? undefined : solve.problem?.message,
      offered: !solve.waiting && solve.problem?.code === 'long-solve' ? asked : undefined,
    };
  };
}
