import { settings } from '../../shell/settings.svelte';
import type { SceneChange } from '../table/scene/whatHappened';
import { knock, pluck } from './synth';

/** When a die bounces, as shares of its tumble. */
const BOUNCES = [0.22, 0.52, 0.72];

function rattle(seconds: number): void {
  for (const [bounce, share] of BOUNCES.entries()) {
    for (let die = 0; die < 4; die++) {
      knock((share + 0.16 * Math.random()) * seconds, 1100 + 1900 * Math.random(), 0.9 / (bounce + 1));
    }
  }
}

function tune(notes: readonly number[], gap: number, last: number): void {
  notes.forEach((note, index) => pluck(index * gap, note, index === notes.length - 1 ? last : 0.45));
}

const CUES: Record<SceneChange | 'pick' | 'your-turn', (seconds: number) => void> = {
  pick: () => knock(0, 2400, 0.5),
  'your-turn': () => [12, 19].forEach((note, index) => pluck(0.5 + 0.14 * index, note, 0.7)),
  throw: (seconds) => rattle(Math.max(0.25, seconds)),
  keep: () => [0.16, 0.22].forEach((at) => knock(at, 700, 0.8)),
  bank: () => [24, 31].forEach((note, index) => pluck(0.1 + 0.08 * index, note, 0.5, 0.07)),
  'hot-dice': () => tune([7, 12, 16, 19, 24], 0.07, 0.8),
  bonus: () => tune([12, 16, 19], 0.07, 0.6),
  badge: () => tune([19, 24, 28, 31], 0.06, 1.1),
  chance: () => tune([9, 14], 0.1, 0.5),
  take: () => tune([0, 7], 0.09, 0.5),
  farkle: () => tune([-2, -3, -4, -11], 0.16, 1.1),
  loss: () => tune([7, 3, 2, 0], 0.22, 1.4),
  win: () => {
    tune([0, 4, 7, 12, 7, 12], 0.13, 0.5);
    for (const note of [0, 7, 16, 19]) pluck(0.85, note, 1.8, 0.09);
  },
};

export function playCue(cue: keyof typeof CUES, tumbleMs: number = 0): void {
  if (settings.sound) CUES[cue](tumbleMs / 1000);
}
