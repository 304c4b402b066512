import { usesOf } from '../../../shared/model/badge';
import type { Profile } from '../../../shared/model/profile';
import { seatToPlay, type SeatStanding, type Standing } from '../../game/match/standing';
import { Course } from './course';
import { FITTED } from './fitted';
import { NOTHING_HANDED, type HandedTurn } from './handed';
import type { Pace, WaysToPlay } from './pace';
import type { Style } from './styles';

/** When one seat will have scored some points. */
export interface Outlook {
  /** The chance of still being short after so many turns. */
  shortAfter(turns: number): number;
  /** The turns between which it all but surely happens. Both are infinite if it never does. */
  span: readonly [first: number, last: number];
}

interface Options {
  mostTurns?: number;
  /** The player has no rival in mind, and never plays for a deadline. */
  steady?: boolean;
  handed?: readonly HandedTurn[];
}

const MOST_CELLS = 480;
const MOST_TURNS = 240;
/** The table ends where a seat is this unlikely to be still on its way. Later turns follow its last trend. */
const TABLED = 1e-3;
const NEGLIGIBLE = 1e-9;

/** How many turns one seat takes to reach a target by itself, from any standing. */
export class Finishing {
  private readonly course: Course;
  /** By turns, and then by uses left and rung: the chance of falling short. */
  private readonly short: Float64Array[];
  /** In the order of a row of `short`. */
  private readonly ways: WaysToPlay[] = [];
  private readonly rungs: number;
  private readonly steady: boolean;
  private readonly lastTurns: Float64Array;
  /** `short` again: by turns, by uses left, and then by the cells that a bank leaves to go. */
  private readonly afterBanks: Float64Array[][] = [];
  private readonly firstStyles = new Map<WaysToPlay, Float64Array[][]>();

  constructor(
    private readonly pace: Pace,
    profile: Profile,
    { mostTurns = MOST_TURNS, steady = false, handed = NOTHING_HANDED }: Options = {},
  ) {
    this.steady = steady;
    const cells = Math.min(MOST_CELLS, Math.ceil((2 * (mostTurns + 4) * pace.meanTurn) / pace.step) + 100);
    const course = (this.course = new Course(profile, pace.step, cells, pace.usual));
    this.rungs = course.ladder.rungs.length;
    /** Like `ways`, for turns of which it is not known what they are handed. */
    const later: [ways: WaysToPlay, share: number][][] = [];
    for (let uses = 0; uses <= usesOf(pace.rules.badge); uses++) {
      for (const standing of course.ladder.rungs) {
        const own = { ...standing, seats: [{ ...seatToPlay(standing), uses }] };
        const shares = new Map<WaysToPlay, number>();
        for (const { share, turn } of handed) {
          const ways = pace.waysAt({ ...own, turn: { ...turn, seat: 0 } });
          shares.set(ways, (shares.get(ways) ?? 0) + share);
        }
        this.ways.push(pace.waysAt(own));
        later.push([...shares]);
      }
    }
    this.short = [new Float64Array(this.ways.length).fill(1)];
    for (let turns = 1, worst = 1; turns < 3 || (turns <= mostTurns && worst > TABLED); turns++) {
      const row = Float64Array.from(later, (shares, place) =>
        shares.reduce((sum, [ways, share]) => sum + share * this.shortWith(ways, place, turns), 0),
      );
      this.short.push(row);
      worst = row.reduce((most, chance) => Math.max(most, chance));
    }
    const last = this.short.length - 1;
    this.lastTurns = Float64Array.from(this.ways, (_, place) => {
      const turns = this.short.findIndex((row) => row[place]! < NEGLIGIBLE);
      const decay = this.decayAt(place);
      return turns >= 0
        ? turns
        : decay < 1
          ? last + Math.log(NEGLIGIBLE / this.short[last]![place]!) / Math.log(decay)
          : Infinity;
    });
  }

  /** For a seat that is `distance` points short. */
  outlookOf(seat: SeatStanding, distance: number): Outlook {
    const need = this.needOf(distance);
    if (need > this.course.length)
      return this.fromAfar(this.placeOf(seat, this.course.length), distance, seat.uses ?? 0);
    return this.between(seat, need, (place) => (turns) => this.lookUp(place, turns));
  }

  /**
   * The same once the seat has settled on a style for its coming turn, which cannot suit every deadline at once.
   * `inTime` is the chance that a finish in each turn, from the first, comes before any rival's.
   */
  settledOutlook(now: Standing, distance: number, inTime: readonly number[]): Outlook {
    const seat = seatToPlay(now);
    const need = this.needOf(distance);
    if (need > this.course.length) return this.outlookOf(seat, distance);
    const handed = now.turn.offer || now.turn.toBeat ? this.pace.waysAt(now) : null;
    return this.between(seat, need, (place) => {
      let [best, most] = [this.short[0]!, -Infinity];
      for (const short of this.byFirstStyle(handed ?? this.ways[place]!, place)) {
        let wins = 0;
        for (let turn = 0; turn < inTime.length && turn + 1 < short.length; turn++) {
          wins += inTime[turn]! * (short[turn]! - short[turn + 1]!);
        }
        if (wins > most) [best, most] = [short, wins];
      }
      const last = best.length - 1;
      return (turns) => (turns <= last ? best[turns]! : best[last]! * this.decayAt(place) ** (turns - last));
    });
  }

  /** In cells. Where a cell is one step of the scores, a part of one counts as a whole. */
  private needOf(distance: number): number {
    const { step, graph } = this.pace;
    return Math.max(1, step === graph.step ? Math.ceil(distance / step) : distance / step);
  }

  private placeOf(seat: SeatStanding, need: number): number {
    return (seat.uses ?? 0) * this.rungs + this.course.rungAt(seat, need);
  }

  private between(seat: SeatStanding, need: number, shortAt: (place: number) => Outlook['shortAfter']): Outlook {
    const part = need % 1;
    const place = this.placeOf(seat, Math.ceil(need));
    const last = this.lastTurns[place]!;
    const span = [last < Infinity ? 0 : Infinity, last] as const;
    const farther = shortAt(place);
    if (part === 0) return { shortAfter: farther, span };
    const nearer = shortAt(this.placeOf(seat, Math.floor(need)));
    return { shortAfter: (turns) => (1 - part) * nearer(turns) + part * farther(turns), span };
  }

  /** For each style of the first turn, and then by turns: the chance of falling short. */
  private byFirstStyle(ways: WaysToPlay, place: number): Float64Array[] {
    let known = this.firstStyles.get(ways);
    if (!known) this.firstStyles.set(ways, (known = []));
    return (known[place] ??= [...ways.steady, ...ways.pressed, null].map((style) => {
      const short = new Float64Array(this.short.length).fill(1, 0, 1);
      for (let turns = 1; turns < short.length; turns++) short[turns] = this.shortBy(style, ways, place, turns);
      return short;
    }));
  }

  /** Past the table, its last column is moved and stretched as a sum of many turns is. */
  private fromAfar(place: number, distance: number, uses: number): Outlook {
    const { pace } = this;
    const longest = this.course.length * pace.step;
    const mean = Math.max(pace.meanTurn, NEGLIGIBLE);
    const stretch = Math.sqrt(distance / longest);
    const moved = (turns: number): number => distance / mean + (turns - longest / mean) * stretch;
    const atOnce = pace.reachWith('reach', uses)(distance);
    const last = this.lastTurns[place]!;
    return {
      shortAfter: (turns) =>
        turns <= 0 ? 1 : Math.min(this.lookUp(place, longest / mean + (turns - distance / mean) / stretch), 1 - atOnce),
      span:
        last < Infinity ? [atOnce > NEGLIGIBLE ? 0 : Math.max(0, moved(0)), Math.max(1, moved(last))] : [last, last],
    };
  }

  private lookUp(place: number, turns: number): number {
    const { short } = this;
    const last = short.length - 1;
    if (turns <= 0) return 1;
    if (turns >= last) return short[last]![place]! * this.decayAt(place) ** (turns - last);
    const whole = turns | 0;
    const before = short[whole]![place]!;
    return whole === turns ? before : before + (turns - whole) * (short[whole + 1]![place]! - before);
  }

  private decayAt(place: number): number {
    const last = this.short.at(-1)![place]!;
    return last > 0 ? Math.min(1, last / this.short.at(-2)![place]!) : 0;
  }

  /** The chance of falling short after so many turns, for a player who has these ways to play the first. */
  private shortWith(ways: WaysToPlay, place: number, turns: number): number {
    if (this.short[turns - 1]![place]! < NEGLIGIBLE ** 2) return 0;
    const allIn = this.shortBy(null, ways, place, turns);
    let plain = 1;
    for (const style of ways.steady) plain = Math.min(plain, this.shortBy(style, ways, place, turns));
    if (this.steady) return plain;
    let best = Math.min(plain, allIn);
    for (const style of ways.pressed) best = Math.min(best, this.shortBy(style, ways, place, turns));
    return Math.max(0, plain + (turns <= 2 ? FITTED.nearForesight : FITTED.foresight) * (best - plain));
  }

  /** The same with one style. With none, the first turn is played to finish or be lost. */
  private shortBy(style: Style | null, { finish }: WaysToPlay, place: number, turns: number): number {
    const { course, pace, rungs } = this;
    const uses = Math.floor(place / rungs);
    const rung = place - uses * rungs;
    const need = course.needAt(rung);
    const missed = 1 - finish(need * pace.step);
    if (!style) return missed * this.afterLoss(rung, 0, turns - 1);
    const afterBanks = this.afterBanksIn(turns - 1);
    let short = style.out;
    let goesOn = style.out;
    for (const { spent, banks, lost: lostOnTheWay } of style.ends) {
      const after = afterBanks[uses - spent]!;
      for (let row = 0, end = Math.min(need, banks.length); row < end; row++) {
        short += banks[row]! * after[need - row]!;
        goesOn += banks[row]!;
      }
      let lost = lostOnTheWay;
      if (pace.lands) for (let row = need + 1; row < banks.length; row++) lost += banks[row]!;
      short += lost * this.afterLoss(rung, uses - spent, turns - 1);
      goesOn += lost;
    }
    return goesOn < missed ? short + (missed - goesOn) * this.afterLoss(rung, uses, turns - 1) : short;
  }

  private afterLoss(rung: number, uses: number, turns: number): number {
    const short = this.short[turns]!;
    let sum = 0;
    for (const loss of this.course.afterLoss[rung]!) sum += loss.share * short[uses * this.rungs + loss.rung]!;
    return sum;
  }

  private afterBanksIn(turns: number): Float64Array[] {
    const { afterBank } = this.course;
    return (this.afterBanks[turns] ??= Array.from({ length: this.ways.length / this.rungs }, (_, uses) =>
      Float64Array.from(afterBank, (rung) => (rung < 0 ? 0 : this.short[turns]![uses * this.rungs + rung]!)),
    ));
  }
}
