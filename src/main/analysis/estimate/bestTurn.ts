import type { HandModel, TurnModel } from './turnModel';

/** How a turn ends: the chance of banking at each row, and of losing it. */
export interface TurnEnds {
  banked: Float64Array;
  lost: number;
}

/** One turn played at its best. A row is a stake in steps, and may be a fraction. */
export interface BestTurn {
  worthOfThrow(row: number, hand: number): number;
  endsOfThrow(row: number, hand: number): TurnEnds;
}

/** Backward induction over stakes. `banks` is what a bank is worth at each row; at the last row every turn banks. */
export function bestTurn({ hands }: TurnModel, banks: Float64Array, lost: number): BestTurn {
  const top = banks.length - 1;
  const width = hands.length;
  const throws = new Float64Array((top + 1) * width).fill(banks[top] ?? 0, top * width);
  const most = Math.max(...hands.map((hand) => hand.outcomes.length));
  const worth = new Float64Array(most);
  const throwsOn = new Uint8Array(most);

  function weighOutcomes({ outcomes }: HandModel, row: number): void {
    let index = 0;
    for (const { rows, next, mayBank } of outcomes) {
      const at = Math.min(row + rows, top);
      const below = at | 0;
      const part = at - below;
      let bank = banks[below] ?? 0;
      let onward = next < 0 ? -Infinity : (throws[below * width + next] ?? 0);
      if (part > 0) {
        bank += part * ((banks[below + 1] ?? 0) - bank);
        if (next >= 0) onward += part * ((throws[(below + 1) * width + next] ?? 0) - onward);
      }
      const goesOn = !mayBank || onward > bank;
      throwsOn[index] = goesOn ? 1 : 0;
      worth[index++] = goesOn ? onward : bank;
    }
  }

  function worthOfThrow(row: number, index: number): number {
    const hand = hands[index];
    if (!hand) return lost;
    weighOutcomes(hand, row);
    const { chances, ends, options } = hand;
    let sum = hand.farkle * lost;
    for (let group = 0, at = 0; group < chances.length; group++) {
      let best = -Infinity;
      for (const end = ends[group] ?? 0; at < end; at++) {
        const value = worth[options[at] ?? 0] ?? 0;
        if (value > best) best = value;
      }
      sum += (chances[group] ?? 0) * best;
    }
    return sum;
  }

  function endsOfThrow(start: number, first: number): TurnEnds {
    const result: TurnEnds = { banked: new Float64Array(top + 1), lost: 0 };
    const pending = new Float64Array((top + 1) * width);
    const taken = new Float64Array(most);

    function land(row: number, next: number, chance: number): void {
      if (next < 0 || row >= top) result.banked[row] = (result.banked[row] ?? 0) + chance;
      else pending[row * width + next] = (pending[row * width + next] ?? 0) + chance;
    }

    function follow(row: number, index: number, reached: number): void {
      const hand = hands[index];
      if (!hand || reached === 0) return;
      weighOutcomes(hand, row);
      const { chances, ends, options } = hand;
      result.lost += reached * hand.farkle;
      taken.fill(0, 0, hand.outcomes.length);
      for (let group = 0, at = 0; group < chances.length; group++) {
        let best = options[at] ?? 0;
        for (const end = ends[group] ?? 0; at < end; at++) {
          const option = options[at] ?? 0;
          if ((worth[option] ?? 0) > (worth[best] ?? 0)) best = option;
        }
        taken[best] = (taken[best] ?? 0) + (chances[group] ?? 0);
      }
      hand.outcomes.forEach(({ rows, next }, outcome) => {
        const chance = reached * (taken[outcome] ?? 0);
        const at = Math.min(row + rows, top);
        const part = at - (at | 0);
        const to = throwsOn[outcome] ? next : -1;
        land(at | 0, to, chance * (1 - part));
        if (part > 0) land((at | 0) + 1, to, chance * part);
      });
    }

    follow(start, first, 1);
    for (let row = Math.floor(start); row < top; row++) {
      for (let hand = width - 1; hand >= 0; hand--) follow(row, hand, pending[row * width + hand] ?? 0);
    }
    return result;
  }

  for (let row = top - 1; row >= 0; row--) {
    for (let hand = 0; hand < width; hand++) throws[row * width + hand] = worthOfThrow(row, hand);
  }
  return { worthOfThrow, endsOfThrow };
}
