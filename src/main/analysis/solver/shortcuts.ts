import { targetOf, type Profile } from '../../../shared/model/profile';
import { exactlyNeeded, isOnBoard } from '../../game/match/banking';
import { boundsOf } from '../../game/match/bounds';
import { minimumOfTurn } from '../../game/match/needs';
import { pointsToWin } from '../../game/match/order';
import { bareStanding, bestRivalScore, seatAt, seatToPlay, withSeat } from '../../game/match/standing';
import type { SeatStanding, Standing } from '../../game/match/standing';
import { greatestDivisor } from '../../game/scoring/greatestDivisor';
import type { KeepsWanted } from '../../game/turn/crawl';
import { QUICK_CRAWL } from '../../game/turn/graph';
import type { BankStop, Stop } from '../../game/turn/phase';
import type { TurnRules } from '../../game/turn/rules';
import { outOfReach } from './limits';

// All that the solver assumes of the rules, instead of asking them. Only `tuned/accepts.ts` names a rule besides.

/** What the shortcuts need to know of a game. */
interface Table {
  seats: readonly TurnRules[];
  step: number;
}

/** Once only the gaps matter, the leader is put here. */
const LEADING_SCORE = 500_000_000;
/** It stands for any seat whose score no longer matters. */
const OUT_OF_IT: SeatStanding = { score: 1, farkles: 0 };

/** Whether some totals short of the target are unlike their neighbours. */
export function marksTotals({ end, totals }: Profile): boolean {
  return end.exact !== 'off' || totals.pits.length > 0 || totals.barrel !== null || totals.resets.length > 0;
}

/** The highest total that a rule singles out, or 0. */
function highestMarked({ end, totals }: Profile): number {
  return Math.max(0, totals.barrel ? end.target - 1 : 0, ...totals.resets, ...totals.pits.flat());
}

/** Whether a turn leaves the next one something to take or to beat. */
export function handsOn({ turn }: Profile): boolean {
  return turn.piggyback !== null || turn.beatPrevious;
}

/** Whether this seat can still bank a total between two steps. */
export function mayBoost({ badge }: TurnRules, { uses }: SeatStanding): boolean {
  return !!uses && badge?.effect === 'boost-bank';
}

/** A lesser keep can be best where a lower stake or score can. Else a higher one copies the lower one's play. */
export function keepsToWeigh({ profile, seats }: Standing): KeepsWanted {
  const { end, turn, totals } = profile;
  const lessMayBeMore = marksTotals(profile) || handsOn(profile) || turn.bankMultiple > 1 || totals.overtaking > 0;
  return lessMayBeMore || (end.mode === 'one-last-turn' && seats.length > 1) || seats.length > 2 ? 'every' : 'best';
}

/** How large a crawl is worth it. Throwing every die again leaves none on the table, so it costs far less than feared. */
export function mostThrowsFor({ badge }: TurnRules): number {
  return badge?.effect === 'second-throw' ? 10 * QUICK_CRAWL : QUICK_CRAWL;
}

/** The largest number that divides every stake, given the one that divides every keep. */
export function stepOfStakes({ profile, seats }: Standing, rules: readonly TurnRules[], ofKeeps: number): number {
  const stake = profile.turn.piggyback?.stake ?? 0;
  if (stake !== 'all') return greatestDivisor(ofKeeps, stake);
  if (!seats.some((seat, at) => mayBoost(rules[at]!, seat))) return ofKeeps;
  throw outOfReach('a boosted bank hands on a stake between two steps');
}

/** Whether a seat's place at the table makes no difference, but for who throws next. */
export function seatsRotate({ profile }: Standing): boolean {
  return profile.end.mode !== 'equal-turns' && profile.end.rounds === null;
}

/** Whether the stake makes no difference to what follows this stop. */
export function isFlat({ end }: Profile, stop: Stop): boolean {
  return stop.kind === 'bank' ? stop.barredBy !== null && !stop.last && end.exact === 'off' : !('offers' in stop);
}

/** The least and the most of a range of stakes that the seat to play may all bank at this stop. It can be empty. */
export function banksFreely(standing: Standing, stop: BankStop): [least: number, most: number] {
  if (stop.barredBy || stop.boost || standing.profile.turn.bankMultiple > 1) return [Infinity, 0];
  return [minimumOfTurn(standing), exactlyNeeded(standing)];
}

/** With how many dice a turn may begin. The full set comes first, so `dice % profile.dice` finds each. */
export function diceToBeginWith({ dice, turn }: Profile): number[] {
  return turn.piggyback ? Array.from({ length: dice }, (_, fewer) => fewer || dice) : [dice];
}

/** A stake from which more points change nothing that can follow the turn. */
export function enoughAt(standing: Standing): number {
  const { profile } = standing;
  const { end, turn } = profile;
  const [needed, lowest] = [exactlyNeeded(standing), boundsOf(profile).lowestScore];
  if (needed < Infinity) return Math.max(needed + 1, end.exact === 'to-lowest' ? end.target - lowest : 0);
  if (turn.bankMultiple > 1) return Infinity;
  const pastMarks = highestMarked(profile) + 1 - seatToPlay(standing).score;
  const own = Math.max(pointsToWin(standing) ?? Infinity, minimumOfTurn(standing), pastMarks);
  if (turn.piggyback?.after !== 'farkle') return own;
  // A Farkle hands the stake on, so it has to be enough for anyone.
  if (standing.stage !== 'open')
    return standing.waiting.length === 0 && bestRivalScore(standing) > seatToPlay(standing).score ? own : Infinity;
  if (end.mode !== 'first-to-target' || end.rounds !== null) return Infinity;
  return Math.max(own, turn.openingScore, Math.max(end.target, highestMarked(profile) + 1) - lowest);
}

/** Whether a bank that reaches the target is worth no less for being higher, so that a safe lead stays safe. */
export function leadsOnlyHelp(profile: Profile): boolean {
  return profile.turn.bankMultiple === 1 && highestMarked(profile) < profile.end.target;
}

/**
 * A stake on offer past which only the dice matter: `furthest` more than it, the most that one turn gains, is a lead
 * that nobody closes by starting afresh.
 */
export function mostOffered(standing: Standing, furthest: number): number {
  const { profile, stage, round, seats } = standing;
  if (stage !== 'open') return Math.max(0, bestRivalScore(standing) - seatToPlay(standing).score);
  const target = targetOf(profile);
  if (target === null) return ((round - 1) * seats.length + standing.turn.seat) * furthest;
  return Math.max(target, highestMarked(profile) + 1) - boundsOf(profile).lowestScore;
}

const plainRaces = new WeakMap<Profile, boolean>();

function isPlainRace(profile: Profile): boolean {
  let known = plainRaces.get(profile);
  if (known === undefined) {
    const { end, turn, totals } = profile;
    const falls = !!turn.farklePenalty?.points || turn.fullSetPenalty > 0 || totals.overtaking > 0;
    const opens = turn.openingScore > (turn.minimumWaivedAt === null ? turn.minimumBank : 0);
    const looks = opens || marksTotals(profile) || !!turn.piggyback?.onBoardOnly || turn.bankMultiple > 1;
    plainRaces.set(profile, (known = end.mode === 'first-to-target' && end.rounds === null && !falls && !looks));
  }
  return known;
}

/** In a plain race, a score counts only by how many steps it still needs. */
export function essentialSeat(rules: TurnRules, seat: SeatStanding, step: number): SeatStanding {
  const { profile } = rules;
  if (!isPlainRace(profile) || mayBoost(rules, seat)) return seat;
  const { target } = profile.end;
  const score = Math.max(0, Math.ceil(target / step) - Math.ceil((target - seat.score) / step)) * step;
  return score === seat.score && seat.farkles === 0 ? seat : { ...seat, score, farkles: 0 };
}

/** Whether a last round depends on the gaps between the scores, and not on where they lie. */
export function closesByGaps(profile: Profile, seats: number): boolean {
  const { turn, end, totals } = profile;
  // An opening score is no bar to a seat that has to bank more than that to catch up.
  if (marksTotals(profile) || turn.openingScore > end.target) return false;
  return seats <= 2 || (totals.overtaking === 0 && !turn.piggyback?.onBoardOnly);
}

/** The same standing for all that play alike from here on. There are finitely many that a match is likely to reach. */
export function essential(game: Table, standing: Standing): Standing {
  const bare = bareStanding(standing);
  const { profile, stage, contenders, seats } = bare;
  if (stage === 'open' && targetOf(profile) === null) return lowered(bare);
  const own = seats.map((seat, at) => (contenders.includes(at) ? seat : OUT_OF_IT));
  if (stage === 'open')
    return { ...bare, seats: own.map((seat, at) => essentialSeat(game.seats[at]!, seat, game.step)) };
  const byGaps =
    stage === 'play-off'
      ? contenders.every((seat) => isOnBoard(seatAt(bare, seat)))
      : closesByGaps(profile, seats.length);
  return byGaps ? asGaps(bare) : { ...bare, seats: own, round: 1 };
}

/** The lowest score from which a seat with so many turns left can no longer meet the floor, or a marked total. */
export function clearOfFloor(profile: Profile, { farkles }: SeatStanding, turns: number, rivalTurns: number): number {
  const { farklePenalty, fullSetPenalty, openingScore, piggyback } = profile.turn;
  const penalties = farklePenalty ? Math.floor((farkles + turns) / farklePenalty.after) * farklePenalty.points : 0;
  const losses = penalties + turns * fullSetPenalty + rivalTurns * profile.totals.overtaking;
  const looks = openingScore > 0 || !!piggyback?.onBoardOnly || marksTotals(profile);
  return losses + (looks ? highestMarked(profile) + 1 : 0);
}

/** With no target, all the scores can come down together until one of them is about to meet a rule. */
function lowered(standing: Standing): Standing {
  const { profile, round, turn, seats } = standing;
  const turnsOf = (seat: number): number => profile.end.rounds! - round + (seat >= turn.seat ? 1 : 0);
  const spare = seats.map((own, seat) => {
    const turns = turnsOf(seat);
    return own.score - clearOfFloor(profile, own, turns, (turns + 1) * (seats.length - 1));
  });
  const by = Math.min(...spare);
  return by > 0 ? { ...standing, seats: seats.map((seat) => ({ ...seat, score: seat.score - by })) } : standing;
}

function asGaps(standing: Standing): Standing {
  const { profile, contenders, waiting } = standing;
  const { toBeat = 0, ...unbarred } = standing.turn;
  const own = seatToPlay(standing).score;
  const lead = Math.max(own, bestRivalScore(standing));
  // In the very last turn, a bank to beat is as good as a gap to close.
  const isLast = waiting.length === 0 && own < lead;
  const seats = standing.seats.map(({ score, uses }, seat): SeatStanding => {
    const plays = seat === unbarred.seat || waiting.includes(seat);
    if (!plays && !(score === lead && contenders.includes(seat))) return OUT_OF_IT;
    const gap = isLast && plays ? Math.max(lead - score, toBeat + 1) : lead - score;
    const essentials = { score: LEADING_SCORE - gap, farkles: 0 };
    return uses && (plays || profile.end.tie === 'play-off') ? { ...essentials, uses } : essentials;
  });
  return { ...standing, round: 1, seats, turn: isLast ? unbarred : standing.turn };
}

/** Among several last turns, all gaps are alike that are wider than `furthest` steps. The standing is an essential one. */
export function withinReach({ seats: rules, step }: Table, standing: Standing, furthest: () => number): Standing {
  const { profile, stage, waiting, seats } = standing;
  if (stage !== 'last-round' || waiting.length === 0 || handsOn(profile)) return standing;
  if (bestRivalScore(standing) !== LEADING_SCORE || seats.some((seat, at) => mayBoost(rules[at]!, seat)))
    return standing;
  const hopeless = LEADING_SCORE - (furthest() + 1) * step;
  return { ...standing, seats: seats.map((seat) => (seat.score < hopeless ? { ...seat, score: hopeless } : seat)) };
}

/**
 * In a last turn, to be some steps less behind is to have them at stake already. So one turn from `furthest`
 * steps behind answers for every gap: this gives that turn, and the row at which the given essential standing joins it.
 * The row is below 0 for a gap that is wider still.
 */
export function asFurthestBehind(
  { seats: rules, step }: Table,
  standing: Standing,
  furthest: () => number,
): { standing: Standing; row: number } | null {
  const { profile, stage, waiting, turn } = standing;
  if (stage === 'open' || bestRivalScore(standing) !== LEADING_SCORE) return null;
  const seat = seatToPlay(standing);
  const [gap, minimum] = [LEADING_SCORE - seat.score, minimumOfTurn(standing)];
  const playGoesOn = waiting.length > 0 || profile.end.tie === 'play-off';
  const stakeTells = profile.turn.bankMultiple > 1 || (handsOn(profile) && playGoesOn);
  if (gap <= 0 || gap < minimum || stakeTells || mayBoost(rules[turn.seat]!, seat)) return null;
  const row = Math.max(furthest(), Math.ceil(minimum / step)) - Math.floor(gap / step);
  const seats = withSeat(standing, turn.seat, { ...seat, score: seat.score - row * step });
  return { standing: { ...standing, seats }, row };
}

/** Roughly how many standings a match of these seats can come to. One turn gains `furthest` steps at most. */
export function standingsAbout({ step }: Table, { profile, seats }: Standing, furthest: () => number): number {
  const { end, turn } = profile;
  const { lowestScore, mostFarkles } = boundsOf(profile);
  const counts = seats.reduce((all, { uses = 0 }) => all * (uses + 1) * (mostFarkles + 1), 1);
  const turns = (end.rounds ?? 1) * seats.length;
  if (targetOf(profile) === null) return counts * turns * (turns * furthest()) ** (seats.length - 1);
  const scores = (end.target - lowestScore) / step;
  return counts * turns * scores ** seats.length * (turn.beatPrevious ? scores / 2 : 1);
}
