import { LRUCache } from 'lru-cache';
import { bareStanding, type Standing } from '../../game/match/standing';
import { phaseIndex } from '../../game/turn/graph';
import type { Phase } from '../../game/turn/phase';
import { afterTurn, isOpenBank, throwsBelow, turnAt, widthOf } from './game';
import { gainOf } from './general/goal';
import { enoughAt, leadsOnlyHelp } from './shortcuts';
import { chancesAt, type Solution } from './solution';
import { NEGLIGIBLE } from './turn/Climb';
import { BARRED, PlainTurn } from './turn/PlainTurn';
import type { TurnPart } from './turn/turnPart';

/** A turn is played for the stakes this many steps either side of the one asked about, since those come next. */
const AROUND = 60;
/** A stake that has grown high is followed further, so that a climb through all stakes takes few plays. */
const MOST_AHEAD = 300;
const MOST_NUMBERS_KEPT = 2e6;

/** A turn that answers for the stakes in a range. */
interface Played {
  part: TurnPart;
  turn: PlainTurn;
  from: number;
  upTo: number;
}

/** The chances inside a turn, which come from playing that one turn again. */
export class TurnChances {
  private readonly solution: Solution;
  private readonly played = new LRUCache<string, Played>({
    maxSize: MOST_NUMBERS_KEPT,
    sizeCalculation: ({ turn }) => Math.min(MOST_NUMBERS_KEPT / 2, 1000 + turn.landed.length),
  });

  constructor(solution: Solution) {
    this.solution = solution;
  }

  /** Each seat's chance on throwing this phase, with `stake` points set aside. */
  onThrow(given: Standing, phase: Phase, stake: number): number[] {
    const { game } = this.solution;
    const { seat, toBeat } = given.turn;
    const standing = bareStanding({ ...given, turn: { seat, toBeat } });
    const inGraph = phaseIndex(game.graphs[seat]!, phase);
    const key = JSON.stringify({ ...standing, profile: stake % game.step });
    let kept = this.played.get(key);
    if (!kept || stake < kept.from || stake > kept.upTo || !kept.part.phases.includes(inGraph)) {
      this.played.set(key, (kept = this.play(standing, inGraph, stake)));
    }
    const [row, inPart] = [(stake - kept.from) / game.step, kept.part.phases.indexOf(inGraph)];
    const worth = Array.from({ length: widthOf(game) }, (_, number) => kept.turn.onThrow(row, inPart, number));
    worth.push(worth.reduce((rest, chance) => rest - chance, 1));
    return standing.seats.map((_, other) => worth[(other - seat + worth.length) % worth.length]!);
  }

  private play(standing: Standing, phase: number, stake: number): Played {
    const { solution } = this;
    const { game } = solution;
    const { step } = game;
    const usual = turnAt(game, standing);
    const { part, climb } = usual.part.phases.includes(phase) ? usual : turnAt(game, standing, phase);
    const [seats, width, enough] = [standing.seats.length, widthOf(game), enoughAt(standing)];
    const from = Math.max(stake % step, stake - AROUND * step);
    const highest = (stake - from) / step + Math.min(MOST_AHEAD, Math.max(AROUND, Math.floor((2 * stake) / step)));
    const mayBeSafe = seats > 1 && enough === Infinity && leadsOnlyHelp(game.profile);
    const stops: number[] = [];
    let top = 0;
    for (; ; top++) {
      let loss = mayBeSafe ? 0 : 1;
      part.stops.forEach((stop, index) => {
        if (part.flat[index] && top > 0) return stops.push(...stops.slice(index * width, (index + 1) * width));
        const after = afterTurn(game, standing, stop, from + top * step);
        const chances = after && chancesAt(solution, after);
        for (let ahead = 0; ahead < width; ahead++) {
          stops.push(chances ? chances[(standing.turn.seat + ahead) % seats]! + gainOf(standing, after) : BARRED);
        }
        if (isOpenBank(stop))
          loss = Math.max(loss, after && after.stage !== 'open' ? Math.min(1, 1 - stops.at(-width)!) : 1);
      });
      if (from + top * step >= enough || (top > highest && climb.chanceOf(top - highest) * loss < NEGLIGIBLE)) break;
    }
    const turn = new PlainTurn(part, width);
    turn.reset(top);
    turn.stops.set(stops);
    turn.run(throwsBelow(game, standing, from));
    return { part, turn, from, upTo: from + top * step >= enough ? Infinity : from + highest * step };
  }
}
