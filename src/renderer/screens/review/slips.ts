import type { Grade, ReplayPoint, Review, Slip } from '../../../shared/model/review';
import { href } from '../../shell/routes';
import type { Tone } from '../../ui/types';

/** The marks are those of chess and backgammon. */
export const GRADE_LOOKS: Record<Grade, { name: string; mark: string; tone: Tone }> = {
  doubtful: { name: 'Doubtful', mark: '?!', tone: 'info' },
  mistake: { name: 'Mistake', mark: '?', tone: 'warn' },
  blunder: { name: 'Blunder', mark: '??', tone: 'bad' },
};

/** People's own graded decisions, the costliest first. */
export function puzzlesOf({ slips, players }: Review): Slip[] {
  return slips.filter(({ seat }) => !players[seat]?.computer).toSorted((a, b) => b.made.loss - a.made.loss);
}

export function replayLink(id: string, position: ReplayPoint): string {
  return `${href('replay', id)}?at=${position}`;
}
