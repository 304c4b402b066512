import { Refusal } from '../../shared/model/result';

export const FAILED = 1;
export const BAD_INPUT = 2;

/** Refusals that the same command could get past on another day, so a script must not take them for its own mistake. */
const FAULTS_OF_THE_COMPUTER = [
  'not-saved',
  'disk-full',
  'disk-error',
  'read-only',
  'history-busy',
  'history-damaged',
  'history-newer',
  'match-damaged',
  'cancelled',
];

export function exitCodeFor(error: unknown): number {
  return error instanceof Refusal && !FAULTS_OF_THE_COMPUTER.includes(error.code) ? BAD_INPUT : FAILED;
}
