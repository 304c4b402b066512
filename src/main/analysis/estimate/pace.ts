import { usesOf } from '../../../shared/model/badge';
import { targetOf, MAX_POINTS } from '../../../shared/model/profile';
import { banked, barInTurn, exactlyNeeded, highestBarOf } from '../../game/match/banking';
import { endTurn, penaltyOfFarkle } from '../../game/match/endTurn';
import { minimumOfTurn } from '../../game/match/needs';
import { firstStanding, seatStandingAt, seatToPlay, type Standing } from '../../game/match/standing';
import { graphOf } from '../../game/turn/graph';
import type { BankStop, Phase, Stop } from '../../game/turn/phase';
import { firstPhase, type TurnRules } from '../../game/turn/rules';
import type { TurnGraph } from '../../game/turn/turnGraph';
import { phaseNumber } from '../turn/moves';
import { endless, keepsToWeigh } from '../turn/shortcuts';
import { FITTED } from './fitted';
import { rowsFor, stepFor } from './grid';
import { landingStyles } from './landing';
import { ToLine, type Goal, type Reach } from './reach';
import { lostShare, meanRows, meansOfShares, Play, type Style, type Wish } from './styles';

/** The ways to play one turn. */
export interface WaysToPlay {
  /** Those of a player with no deadline in mind. */
  steady: readonly Style[];
  /** More careful and bolder ones. */
  pressed: readonly Style[];
  /** For a player who has to finish now. */
  finish: Reach;
}

/** What each style adds to the worth of any bank, in mean turns: a bold player thinks little of a small one. */
const TASTES = [1, -0.4, -0.9, -1.8];
/** What each style takes a use of the badge to be worth, in mean turns. */
const PRICES = [0.1, 0.6, 1.5];
/** The shares of turns, from the least overshoot to the greatest, that each stand for one. */
export const OVERSHOOT_SHARES = [0.3, 0.3, 0.25, 0.15];

/** How fast one seat scores, whoever else is at the table. */
export class Pace {
  /** With the badge, and without its uses. */
  readonly graph: TurnGraph;
  readonly plain: TurnGraph;
  /** A multiple of the graph's step, never too fine to be quick. */
  readonly step: number;
  /** A turn played for points, without the badge's uses. */
  readonly usual: Style;
  readonly meanTurn: number;
  readonly farkleRate: number;
  /** How far past a goal a turn that reaches it goes, for each of `OVERSHOOT_SHARES`. */
  readonly overshoots: readonly number[];
  /** The target has to be hit exactly. */
  readonly lands: boolean;
  /** The likeliest bank, under rules where a bank hands something on to the next player. */
  readonly handsOn: Stop | null;
  private readonly target: number;
  private readonly plays = new Map<string, Play>();
  private readonly styles = new Map<string, Style>();
  private readonly lines = new Map<string, ToLine>();
  /** By uses left, by the dice in hand, and then by the most that may be left on offer, or 0. */
  private readonly reaches: Record<Goal, Reach[][][]> = { reach: [], pass: [], land: [] };
  private readonly ways = new Map<string, WaysToPlay>();
  /** For a turn that is free to lose, and for one that is not. */
  private readonly landings: Style[][][] = [];

  constructor(readonly rules: TurnRules) {
    const { profile, badge } = rules;
    const opening = firstStanding(profile, [seatStandingAt(0)]);
    this.graph = graphOf(rules, keepsToWeigh(profile));
    this.plain = usesOf(badge) > 0 ? graphOf({ ...rules, badge: null }, keepsToWeigh(profile)) : this.graph;
    this.target = targetOf(profile) ?? MAX_POINTS;
    this.step = stepFor(this.plain, this.target, minimumOfTurn(opening));
    this.lands = exactlyNeeded(opening) < Infinity;
    this.meanTurn = 0;
    this.usual = this.styleOf(0, 0, 0, 0);
    this.meanTurn = meanRows(this.usual) * this.step;
    this.farkleRate = lostShare(this.usual);
    const [likeliest] = [...this.usual.banks].sort((a, b) => b[1] - a[1])[0] ?? [];
    const pair = firstStanding(endless(profile), [seatStandingAt(1), seatStandingAt(1)]);
    const { offer, toBeat } = endTurn(pair, 'bank', this.step, likeliest).turn;
    this.handsOn = (offer ?? toBeat) ? (likeliest ?? null) : null;
    this.overshoots = this.overshootsOf(this.lineFor('reach', 0));
  }

  /** The chance of a goal for the seat to play, who may take dice that are on offer, and may want to offer few. */
  reachAt(standing: Standing, goal: Goal, mostOffered?: number): Reach {
    const { uses = 0 } = seatToPlay(standing);
    const { offer } = standing.turn;
    const least = goal === 'land' ? 0 : Math.ceil(minimumOfTurn(standing) / this.graph.step) * this.graph.step;
    const afresh = this.reachWith(goal, uses, undefined, mostOffered);
    // Whoever must bank more than the goal passes it with any bank.
    const atLeast = goal === 'pass' ? this.reachWith('reach', uses)(least) : afresh(least);
    const fresh: Reach = (points) => (points < least ? atLeast : afresh(points));
    if (!offer) return fresh;
    const taken = this.reachWith(goal, uses, offer.dice, mostOffered);
    return (points) => Math.max(fresh(points), taken(Math.max(points, least) - offer.stake));
  }

  reachWith(goal: Goal, uses: number, dice: number = this.rules.profile.dice, mostOffered?: number): Reach {
    const known = ((this.reaches[goal][uses] ??= [])[dice] ??= []);
    const at = mostOffered ?? 0;
    if (known[at]) return known[at];
    const line = this.lineFor(goal, uses, mostOffered);
    return (known[at] = line.from(phaseNumber(line.play.values.graph, this.startWith(uses, dice))));
  }

  /** For the seat to play. Standings that offer the same ways share one answer. */
  waysAt(standing: Standing): WaysToPlay {
    const { uses = 0 } = seatToPlay(standing);
    const { offer } = standing.turn;
    const least = highestBarOf(standing)?.needs ?? 0;
    const need = Math.ceil(exactlyNeeded(standing) / this.step);
    const isRisky = this.lands && penaltyOfFarkle(standing) > 0;
    const landing = this.lands && least === 0 && this.landingsWith(isRisky)[need];
    const key = `${uses} ${least} ${landing ? `${need} ${isRisky}` : ''} ${offer?.dice} ${offer?.stake}`;
    let ways = this.ways.get(key);
    if (ways) return ways;

    const bar = this.roughly(least);
    const steady = landing ? [...landing] : [this.styleOf(0, bar, bar > 0 ? 0.5 : 0, 0)];
    for (const price of uses > 0 ? PRICES : []) steady.push(this.styleOf(uses, bar, 0, price));
    if (offer) steady.push(this.styleOf(0, bar, 0, 0, offer));
    const pressed = bar > 0 || landing ? [] : TASTES.map((taste) => this.styleOf(0, 0, taste, 0));
    ways = { steady, pressed, finish: this.reachAt(standing, this.lands ? 'land' : 'reach') };
    this.ways.set(key, ways);
    return ways;
  }

  private readonly counts = (stop: BankStop, stake: number): boolean => !barInTurn(this.rules.profile, stop, stake);

  private landingsWith(isRisky: boolean): Style[][] {
    return (this.landings[+isRisky] ??= landingStyles(this, this.counts, isRisky ? FITTED.afterPenalty : 1));
  }

  private startWith(uses: number, dice?: number): Phase {
    return firstPhase(this.rules, dice, uses);
  }

  /** High minimums share a style with those near them. */
  private roughly(least: number): number {
    const rows = Math.ceil(least / this.step);
    const apart = 2 ** Math.max(0, Math.floor(Math.log2(rows)) - 3);
    return Math.ceil(rows / apart) * apart * this.step;
  }

  private gridFor(graph: TurnGraph): { step: number; top: number } {
    return { step: this.step, top: Math.max(rowsFor(graph), Math.min(rowsFor(this.plain), 100)) };
  }

  private styleOf(uses: number, least: number, taste: number, price: number, offer?: Standing['turn']['offer']): Style {
    const { meanTurn, target } = this;
    const graph = uses > 0 ? this.graph : this.plain;
    const wish = `${uses > 0} ${least} ${taste} ${price}`;
    const key = `${wish} ${uses} ${offer?.dice} ${offer?.stake}`;
    let style = this.styles.get(key);
    if (style) return style;
    const play =
      this.plays.get(wish) ??
      new Play(
        graph,
        { base: 0, ...this.gridFor(graph) },
        {
          counts: (stop, stake) => this.counts(stop, stake) && banked(stop, stake) >= least,
          ofBank: (points) => Math.max(0, Math.min(points, 3 * target) + taste * meanTurn),
          ofWin: Math.min(target, rowsFor(graph) * this.step),
          price: price * meanTurn,
        },
      );
    // Only these are asked again, from another start.
    if (taste === 0) this.plays.set(wish, play);
    style = play.styleFrom(phaseNumber(graph, this.startWith(uses, offer?.dice)), offer?.stake);
    this.styles.set(key, style);
    return style;
  }

  private lineFor(goal: Goal, uses: number, mostOffered: number = Infinity): ToLine {
    const graph = uses > 0 ? this.graph : this.plain;
    // On a coarse grid, to land on the line is no tie.
    const kind = goal === 'pass' && this.step > graph.step ? 'reach' : goal;
    const key = `${kind} ${uses > 0} ${mostOffered}`;
    const counts: Wish['counts'] = (stop, stake) => (stop.offers ?? 0) <= mostOffered && this.counts(stop, stake);
    let line = this.lines.get(key);
    if (!line) this.lines.set(key, (line = new ToLine(graph, this.step, this.gridFor(graph).top, kind, counts)));
    return line;
  }

  private overshootsOf({ play, line }: ToLine): number[] {
    const from = line - Math.min(line, Math.max(1, Math.round(this.meanTurn / this.step)));
    const past = play.styleFrom(this.plain.start, from * this.step).ends[0]?.banks.slice(line) ?? new Float64Array();
    return meansOfShares(past, OVERSHOOT_SHARES).map((rows) => rows * this.step);
  }
}
