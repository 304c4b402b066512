import type { Badge } from '../../../../shared/model/badge';

type Figures<Some> = Some extends Badge ? Omit<Some, 'id' | 'name' | 'tier' | 'assumed'> : never;

/** What a badge can do, each with the figures that a new one starts with. */
export const EFFECTS: Record<Badge['effect'], { label: string; usual: Figures<Badge> }> = {
  rethrow: { label: 'Throws dice again', usual: { effect: 'rethrow', uses: 1, dice: 1 } },
  'set-face': { label: 'Turns a die', usual: { effect: 'set-face', uses: 1, face: 5 } },
  'extra-die': { label: 'Adds a die', usual: { effect: 'extra-die', uses: 1 } },
  'second-throw': { label: 'Throws a Farkle again', usual: { effect: 'second-throw', uses: 1 } },
  'double-keep': { label: 'Doubles a keep', usual: { effect: 'double-keep', uses: 1 } },
  'boost-bank': { label: 'Raises a bank', usual: { effect: 'boost-bank', uses: 1, percent: 50 } },
  'head-start': { label: 'Gives a head start', usual: { effect: 'head-start', points: 500 } },
  combination: { label: 'Adds a combination', usual: { effect: 'combination', dice: [4, 5, 6], points: 300 } },
  'multiply-set': { label: 'Multiplies a set', usual: { effect: 'multiply-set', face: 6, times: 2 } },
  defence: { label: 'Cancels rivals’ badges', usual: { effect: 'defence' } },
};
