import { LANES } from '../kernel/layout';
import { count, F64, f64, I32, i32, repeatWhile, WasmFunction, when } from '../kernel/wasm';
import type { Code, Local, Precision } from '../kernel/wasm';
import { ITEM_BYTES, type Call, type List, type WasmModule } from '../kernel/WasmModule';
import { MOST_RUNS, NEAR_SURE, STEEPEST, TRUSTED } from './Tangent';

const HALVINGS = 40;
const { abs, add, div, greater, max, min, mul, of, sub } = f64;
const [ZERO, ONE] = [of(0), of(1)];

/** One seat's turns in a batch, by lane. Between two seats, each chance of a `Tangent` is one number. */
export interface Side {
  /** At the worth of this seat's Farkle. */
  guess: List;
  /** What the latest run made of that guess. */
  chance: List;
  slope: List;
  /** 1 where no stop leaves every rung as it is, so that no guess matters. */
  isOutside: List;
  given: List;
  got: List;
  trusted: List;
}

export interface Pair {
  sides: [Side, Side];
  /** How far the circles may stay open. */
  slack: List;
  /** Does this for each lane, with its offset in `lane`. */
  forEachLane: (lane: Local, body: Code) => Code;
  precision: Precision;
}

/** Code that runs a seat's turns at its `guess`, and fills its `chance`. It may use this counter of that function. */
export type Play = (seat: number, inside: WasmFunction, lane: Local) => Code;

export function pairIn(module: WasmModule, precision: Precision): Pair {
  const byLane = (): List => module.list(LANES[precision]);
  const side = (): Side => {
    const [guess, chance, slope, isOutside] = [byLane(), byLane(), byLane(), byLane()];
    return { guess, chance, slope, isOutside, given: byLane(), got: byLane(), trusted: byLane() };
  };
  const [first, end] = [i32.of(0), i32.of(LANES[precision] * ITEM_BYTES)];
  return {
    sides: [side(), side()],
    slack: module.list(1),
    forEachLane: (lane, body) => count(lane, first, end, ITEM_BYTES, body),
    precision,
  };
}

export function asChance(worth: Code): Code {
  return min(ONE, max(ZERO, worth));
}

function inLane(side: Side, { get }: Local): Record<keyof Side, Local> {
  return Object.fromEntries(Object.entries(side).map(([key, list]) => [key, list.at(get)])) as Record<
    keyof Side,
    Local
  >;
}

/**
 * The `Circles` of two seats, where the crossing of their lines has a formula. The function begins from the second seat's
 * `guess` and a neighbour's `slope` for each, and leaves the truth in the guesses.
 */
export function defineClosing(module: WasmModule, pair: Pair, play: Play): Call {
  const { sides, forEachLane } = pair;
  const [playFirst, playSecond] = [0, 1].map((seat) => module.define(playing(pair, seat, play))) as [Call, Call];
  const [afresh, again] = [i32.of(0), i32.of(1)];
  const playRound = [playSecond(afresh), playFirst(afresh)];

  const close = new WasmFunction();
  const whole = (): Local => close.local(I32);
  const [lane, runs, isSecond, firstIsOff, secondIsOff] = [whole(), whole(), whole(), whole(), whole()];
  const [angle, half] = [close.local(F64), close.local(F64)];
  const [first, second] = [inLane(sides[0], lane), inLane(sides[1], lane)];
  const slack = pair.slack.at(i32.of(0)).get;
  const noteIfOff = (isOff: Local, { guess, given, trusted, isOutside }: typeof first): Code =>
    when(
      greater(abs(sub(guess.get, given.get)), add(isOutside.get, max(mul(trusted.get, angle.get), slack))),
      isOff.set(i32.of(1)),
    );
  const from = second.given.get;
  const back = sub(sub(ONE, first.got.get), mul(first.slope.get, sub(sub(ONE, second.got.get), first.given.get)));
  const moveToCrossing = [
    firstIsOff.set(i32.of(0)),
    secondIsOff.set(i32.of(0)),
    forEachLane(lane, [
      // Where both nearly always Farkle, the lines are nearly one, and a small error moves their crossing far.
      angle.set(sub(ONE, mul(first.slope.get, second.slope.get))),
      second.guess.set(asChance(add(from, div(sub(back, from), angle.get)))),
      first.guess.set(sub(sub(ONE, second.got.get), mul(second.slope.get, sub(second.guess.get, from)))),
      noteIfOff(firstIsOff, first),
      noteIfOff(secondIsOff, second),
    ]),
  ];
  const isOff = i32.or(firstIsOff.get, secondIsOff.get);

  // Slow and sure: a guess that is too low comes back higher.
  const low = module.list(sides[0].guess.length).at(lane.get);
  const halve = [
    half.set(ONE),
    forEachLane(lane, low.set(ZERO)),
    count(runs, i32.of(0), i32.of(HALVINGS), 1, [
      half.set(mul(half.get, of(0.5))),
      forEachLane(lane, second.guess.set(add(low.get, half.get))),
      playRound,
      forEachLane(lane, when(greater(second.guess.get, second.given.get), low.set(second.given.get))),
    ]),
  ];

  close.body = [
    playRound,
    moveToCrossing,
    repeatWhile(i32.and(isOff, i32.less(runs.get, i32.of(MOST_RUNS))), [
      // They take turns, while both are off.
      isSecond.set(i32.select(i32.isZero(firstIsOff.get), secondIsOff.get, isSecond.get)),
      when(isSecond.get, playSecond(again), playFirst(again)),
      moveToCrossing,
      runs.set(i32.add(runs.get, i32.of(1))),
    ]),
    when(isOff, halve),
  ];
  return module.define(close);
}

/** `play(again)`: runs a seat's turns at their guesses. A second run measures the slope. */
function playing({ sides, precision, forEachLane }: Pair, seat: number, run: Play): WasmFunction {
  const { measured, borrowed, leastMove } = TRUSTED[precision];
  const play = new WasmFunction();
  const again = play.parameter();
  const [lane, moved] = [play.local(I32), play.local(F64)];
  const { guess, chance, slope, isOutside, given, got, trusted } = inLane(sides[seat]!, lane);
  const doubt = div(min(chance.get, sub(ONE, chance.get)), of(NEAR_SURE));
  const measure = [
    moved.set(sub(guess.get, given.get)),
    when(greater(abs(moved.get), of(leastMove)), [
      slope.set(min(of(STEEPEST), max(ZERO, div(sub(chance.get, got.get), moved.get)))),
      trusted.set(max(of(borrowed), mul(of(measured), min(ONE, doubt)))),
    ]),
  ];
  const borrow = [
    slope.set(mul(slope.get, sub(ONE, isOutside.get))),
    trusted.set(of(borrowed)),
    sides[1 - seat]!.guess.at(lane.get).set(sub(ONE, chance.get)),
  ];
  play.body = [
    run(seat, play, lane),
    forEachLane(lane, [when(again.get, measure, borrow), given.set(guess.get), got.set(chance.get)]),
  ];
  return play;
}
