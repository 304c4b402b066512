import type { HotDiceMode } from '../../../shared/model/profile';
import type { DiceSet } from '../../game/dice/dice';
import type { Hand } from '../../game/dice/hand';
import type { Scoring } from '../../game/scoring/scoring';
import { hasBonusThrow } from './ruleNames';
import { hasNoRisk, turnTableOf, type HandOdds, type TurnTable } from './turnTable';

export interface TurnTerms {
  hotDice: HotDiceMode;
  /** The least that may be banked. */
  minimum: number;
  /** What a lost turn takes off the score. */
  farkleCost: number;
}

/** How to play one turn for the most points on average. */
export interface TurnPlan {
  /** Infinite where a turn can go on for ever at no risk. */
  meanTurn: number;
  /** False where the scores are so fine, or the risk so slight, that the figures are estimates. */
  exact: boolean;
  /** The mean points at the turn's end for a player who throws `hand` at this stake, and then plays on for points. */
  throwValue(stake: number, hand: Hand): number;
  /** The same for the one bonus throw. */
  bonusValue(stake: number): number;
}

/** Values of throwing, a row of hands for each stake from `base` in steps of `step`. */
interface Span {
  base: number;
  step: number;
  rows: number;
  values: Float64Array;
}

const TOLERANCE = 1e-10;
const MOST_ROWS = 2 ** 17;
const MOST_WORK = 4e8;

const PLANS_KEPT = 512;
const plans = new WeakMap<TurnTable, Map<number, TurnPlan>>();

/** `planTurn`, remembered: a match asks for the same few plans again and again. */
export function planFor(scoring: Scoring, set: DiceSet, terms: TurnTerms): TurnPlan {
  const table = turnTableOf(scoring, set);
  let known = plans.get(table);
  if (!known || known.size >= PLANS_KEPT) plans.set(table, (known = new Map<number, TurnPlan>()));
  const key = terms.minimum + terms.farkleCost * 2 ** 32;
  let plan = known.get(key);
  if (!plan) known.set(key, (plan = planTurn(table, terms)));
  return plan;
}

export function planTurn(table: TurnTable, terms: TurnTerms): TurnPlan {
  const width = table.hands.length;
  const first = settle(table, terms, 0);
  const gains = table.hands.map(meanGain);
  let { span } = first;
  return {
    meanTurn: hasNoRisk(table, terms.hotDice) ? Infinity : (span.values[width - 1] ?? 0),
    exact: first.exact,
    throwValue(stake, hand) {
      const index = table.indexOf[hand] ?? 0;
      if (stake >= first.alwaysBanks) {
        const farkle = table.hands[index]?.farkle ?? 0;
        return (1 - farkle) * stake + (gains[index] ?? 0) - farkle * terms.farkleCost;
      }
      // Of a span that was cut off, only the lower half is far enough from its edge.
      const covers = ({ base, step, rows }: Span): boolean =>
        first.alwaysBanks < Infinity || (stake >= base && stake < base + (step * rows) / 2);
      if (!covers(span)) span = covers(first.span) ? first.span : settle(table, terms, stake).span;
      const position = (stake - span.base) / span.step;
      const row = Math.floor(position);
      const at = row * width + index;
      const below = span.values[at] ?? 0;
      return below + (position - row) * ((span.values[at + width] ?? 0) - below);
    },
    bonusValue: (stake) => bonusValue(table, terms, stake),
  };
}

function meanGain({ groups }: HandOdds): number {
  return groups.reduce((sum, { chance, options }) => sum + chance * (options[0]?.points ?? 0), 0);
}

/** From the stake at which no one throw gains as much as it risks, no run of throws does either. */
function stakeThatAlwaysBanks({ hands }: TurnTable, { hotDice, minimum }: TurnTerms): number {
  if (hotDice === 'forced' || hotDice === 'safe-bonus-roll') return Infinity;
  return Math.max(
    minimum,
    ...hands.slice(1).map((hand) => (hand.farkle > 0 ? meanGain(hand) / hand.farkle : Infinity)),
  );
}

/** Where no stake within reach always banks, the turn is cut off at one that doubles until that makes no difference. */
function settle(table: TurnTable, terms: TurnTerms, base: number): { span: Span; exact: boolean; alwaysBanks: number } {
  const options = table.hands.flatMap(({ groups }) => groups.flatMap((group) => group.options));
  const mostRows = Math.min(MOST_ROWS, Math.max(4096, MOST_WORK / options.length));
  const reach = options.reduce((most, { points }) => Math.max(most, points), table.unit);
  const least = Math.max(0, terms.minimum - base) + reach;
  const step = table.unit * Math.ceil((4 * least) / table.unit / mostRows);
  const endless = hasNoRisk(table, terms.hotDice);

  const alwaysBanks = stakeThatAlwaysBanks(table, terms);
  if (base === 0 && alwaysBanks <= 8 * least) {
    const whole = solveSpan(table, terms, base, step, Math.ceil(alwaysBanks / step) + 2);
    return { span: whole, exact: step === table.unit, alwaysBanks };
  }

  let span = solveSpan(table, terms, base, step, Math.ceil(least / step) + 1);
  for (;;) {
    const before = span.values[table.hands.length - 1] ?? 0;
    span = solveSpan(table, terms, base, step, span.rows * 2);
    const settled = Math.abs((span.values[table.hands.length - 1] ?? 0) - before) <= TOLERANCE * Math.abs(before);
    if (settled || endless || span.rows * 2 > mostRows) {
      return { span, exact: settled && step === table.unit, alwaysBanks: Infinity };
    }
  }
}

/** Backward induction, from the highest stake down. Past the last row the player is taken to bank. */
function solveSpan(table: TurnTable, terms: TurnTerms, base: number, step: number, rows: number): Span {
  const width = table.hands.length;
  const stepsOf = (points: number): number => Math.max(1, Math.round(points / step));
  const groups = table.hands.flatMap((hand) => hand.groups);
  const chances = Float64Array.from(groups, (group) => group.chance);
  const counts = Int32Array.from(groups, (group) => group.options.length);
  const offsets = Int32Array.from(
    groups.flatMap(({ options }) => options.map(({ points, left }) => stepsOf(points) * width + left)),
  );

  const values = new Float64Array(rows * width);
  // What a keep is worth, by the stake that it makes and the hand that it leaves.
  const afterKeep = new Float64Array(rows * width + offsets.reduce((most, offset) => Math.max(most, offset), 0));
  for (let at = values.length; at < afterKeep.length; at++) afterKeep[at] = base + Math.floor(at / width) * step;

  for (let row = rows - 1; row >= 0; row--) {
    const stake = base + row * step;
    const start = row * width;
    const banked = stake >= terms.minimum ? stake : -Infinity;
    let group = 0;
    let option = 0;
    for (let index = 1; index < width; index++) {
      const hand = table.hands[index];
      let value = 0 - terms.farkleCost * (hand?.farkle ?? 0);
      for (const lastGroup = group + (hand?.groups.length ?? 0); group < lastGroup; group++) {
        let best = -Infinity;
        for (const lastOption = option + (counts[group] ?? 0); option < lastOption; option++) {
          const worth = afterKeep[start + (offsets[option] ?? 0)] ?? 0;
          if (worth > best) best = worth;
        }
        value += (chances[group] ?? 0) * best;
      }
      values[start + index] = value;
      afterKeep[start + index] = Math.max(banked, value);
    }
    const again = hasBonusThrow(terms.hotDice) ? bonusValue(table, terms, stake) : (values[start + width - 1] ?? 0);
    if (terms.hotDice === 'off') afterKeep[start] = endValue(terms, stake);
    else afterKeep[start] = terms.hotDice === 'forced' ? again : Math.max(banked, again);
  }
  return { base, step, rows, values };
}

function bonusValue(table: TurnTable, terms: TurnTerms, stake: number): number {
  const { farkle = 0, groups = [] } = table.hands.at(-1) ?? {};
  let value = farkle * (terms.hotDice === 'safe-bonus-roll' ? endValue(terms, stake) : -terms.farkleCost);
  for (const { chance, options } of groups) value += chance * endValue(terms, stake + (options[0]?.points ?? 0));
  return value;
}

/** What a turn that must end at this stake is worth. */
function endValue({ minimum, farkleCost }: TurnTerms, stake: number): number {
  return stake >= minimum ? stake : -farkleCost;
}
