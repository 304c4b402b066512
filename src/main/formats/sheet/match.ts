import type { MatchEvent, MatchSetup } from '../../../shared/model/match';
import type { Profile } from '../../../shared/model/profile';
import { orRefuse, Refusal } from '../../../shared/model/result';
import { formatPoints } from '../../../shared/text/words';
import type { Replay } from '../../game/match/replay';
import { startMatch } from '../../game/match/state';
import { nameAt } from '../../game/realDice/words';
import { roundsOf, type GameDraft, type GameLine } from './draft';
import { about, isFilled, numberIn, pointsIn, refusal, type Cell } from './grid';
import { playLines, type PlayedLines, type SheetStart } from './play';
import { seatOf } from './seats';
import { isTotalsRow } from './totals';

export interface SheetMatch {
  setup: MatchSetup;
  log: MatchEvent[];
  played: Replay;
  warnings: string[];
}

/** Turns that rise this often, and never fall, are running totals far more often than luck. */
const TELLING_RISES = 6;

/** Plays a game under the rules. It gives the lines too, since a last round may turn out to be the totals. */
export function matchOf(draft: GameDraft, profile: Profile): SheetMatch & { lines: GameLine[] } {
  if (draft.problem) throw draft.problem;
  const seats = draft.names.map((_, seat) => seatOf(draft, seat, profile));
  const late = seats.findIndex((_, seat) => draft.lines.some(({ cells }) => cells[seat]?.meaning.type === 'joined'));
  const setup: MatchSetup = { kind: 'real', profile, seats: late > 0 ? seats.slice(0, late) : seats };
  const start = { state: orRefuse(startMatch(setup)), seats };
  if (!draft.running) refuseSumsAmongTurns(draft);
  const rises = draft.running ? -1 : risesOf(draft);
  let read: ReturnType<typeof playDraft>;
  try {
    read = playDraft(start, draft, draft.running);
    if (rises >= TELLING_RISES) read.warnings.unshift('Every column only grows. Are these running totals?');
  } catch (error) {
    const hasTotals = draft.finals.length > 0 || draft.lines.some(({ type }) => type === 'totals');
    const running = rises >= (hasTotals ? 1 : TELLING_RISES) && unlessRefused(() => playDraft(start, draft, true));
    if (!running) throw error;
    read = running;
    read.warnings.unshift('The cells were read as running totals, since only then do they add up.');
  }
  const { played, warnings, lines } = read;
  return { setup, log: played.moments.map(({ event }) => event), played, warnings, lines };
}

/** A column that is added up as it goes, with its sums on no row of their own, would count each turn many times. */
function refuseSumsAmongTurns(draft: GameDraft): void {
  const rounds = roundsOf(draft).filter(({ marked, number }) => !marked && number === null);
  for (const seat of draft.names.keys()) {
    const cells = rounds.flatMap(({ cells }) => (numberIn(cells[seat]) ? (cells[seat] ?? []) : []));
    const figures = cells.map(pointsIn);
    const isSum = (at: number): boolean => figures[at] === (figures[at - 1] ?? NaN) + (figures[at - 2] ?? NaN);
    if (cells.length >= 7 && [2, 4, 6].every(isSum)) {
      throw refusal(
        cells[2] as Cell,
        draft.names[seat]?.name ?? null,
        'the turns are mixed with their sums. Give the sums rows of their own.',
      );
    }
  }
}

function unlessRefused<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function playDraft(start: SheetStart, draft: GameDraft, running: boolean): PlayedLines & { lines: GameLine[] } {
  let lines = draft.lines;
  const rounds = roundsOf(draft).filter(({ cells }) => cells.some(isFilled));
  const last = rounds.at(-1);
  if (last && last.number === null && !last.marked && last === lines.at(-1)) {
    const others = lines.slice(0, -1);
    if (isTotalsRow(playLines(start, others, { running }), rounds, running))
      lines = [...others, { type: 'totals', cells: last.cells }];
  }
  const read = playLines(start, lines, { running });
  const { played, ledger, warnings, blanks } = read;
  for (const cells of draft.finals) cells.forEach((cell, seat) => ledger.check(played.state, seat, cell));

  const turns = lines.filter(({ type }) => type !== 'totals');
  const otherwise =
    blanks.size > 0 && !running && unlessRefused(() => playLines(start, turns, { running, blanksAreFarkles: true }));
  for (const [seat, cell] of blanks) {
    const [score, other] = [read, otherwise || read].map((each) => each.played.state.seats[seat]?.score ?? 0);
    const name = nameAt(played.state, seat);
    if (other !== score) {
      const cost = `If they were Farkles, write F: with the penalty the score is ${formatPoints(other ?? 0)}.`;
      warnings.push(about(cell, name, `empty cells were read as turns not played. ${cost}`));
    } else if (rounds.length > 1 && !rounds.some(({ cells }) => cells[seat]?.text)) {
      warnings.push(`${name} has no turns, and was read as a player who sat out.`);
    }
  }
  return { ...read, lines };
}

/** How often a player's figure is above their last, or -1 if one is ever below. */
function risesOf(draft: GameDraft): number {
  const rounds = roundsOf(draft);
  if (rounds.some(({ totals }) => totals?.some(Boolean))) return -1;
  let rises = 0;
  for (const seat of draft.names.keys()) {
    const figures = rounds.flatMap(({ cells }) => numberIn(cells[seat]) || []);
    if (figures.some((figure, at) => figure < (figures[at - 1] ?? figure))) return -1;
    rises += figures.filter((figure, at) => figure > (figures[at - 1] ?? figure)).length;
  }
  return rises;
}
