import { ORDINARY_DIE, type Die } from '../../../shared/model/dice';
import type { Profile } from '../../../shared/model/profile';
import { compileDice } from '../../game/dice/dice';

/** A set, as the kinds of its dice in rising order. */
export type Pick = readonly number[];

/** The dice to choose from. Dice with the same chances are one kind, whatever they are called. */
export class Collection {
  /** The dice of each kind, as many as one set could hold. The last kind is the ordinary die. */
  readonly kinds: readonly (readonly Die[])[];
  readonly size: number;

  constructor(profile: Profile, owned: readonly Die[]) {
    const keyOf = (die: Die): string => compileDice(profile, [die]).key;
    const byKey = Map.groupBy(owned, keyOf);
    byKey.delete(keyOf(ORDINARY_DIE));
    this.size = profile.dice;
    this.kinds = [...byKey.values(), Array<Die>(this.size).fill(ORDINARY_DIE)].map((dice) => dice.slice(0, this.size));
  }

  diceOf(pick: Pick): Die[] {
    return pick.map((kind, place) => this.kinds[kind]![place - pick.indexOf(kind)]!);
  }

  /** How many different sets it can make. */
  countSets(): number {
    let ways = Array.from({ length: this.size + 1 }, (_, dice): number => (dice === 0 ? 1 : 0));
    for (const { length } of this.kinds) {
      ways = ways.map((_, dice) =>
        ways.slice(Math.max(0, dice - length), dice + 1).reduce((sum, count) => sum + count),
      );
    }
    return ways[this.size]!;
  }

  /** Every set that starts with `start`, taking the kinds in the given order. */
  *everySet(order: readonly number[], start: Pick = [], from: number = 0): Generator<Pick> {
    if (start.length === this.size) return yield sorted(start);
    for (let at = from; at < order.length; at++) {
      if (this.hasSpare(start, order[at]!)) yield* this.everySet(order, [...start, order[at]!], at);
    }
  }

  /** As many dice of each of these kinds in turn as will fit, and then ordinary ones. */
  filledFrom(kinds: readonly number[]): Pick {
    const dice = [...kinds, this.kinds.length - 1].flatMap((kind) => this.kinds[kind]!.map(() => kind));
    return sorted(dice.slice(0, this.size));
  }

  /** The sets that have one die changed for one of these kinds. */
  neighbours(pick: Pick, kinds: readonly number[]): Pick[] {
    return [...new Set(pick)].flatMap((out) => {
      const rest = pick.toSpliced(pick.indexOf(out), 1);
      return kinds.filter((kind) => kind !== out && this.hasSpare(rest, kind)).map((kind) => sorted([...rest, kind]));
    });
  }

  private hasSpare(pick: Pick, kind: number): boolean {
    return pick.filter((other) => other === kind).length < this.kinds[kind]!.length;
  }
}

function sorted(pick: Pick): Pick {
  return pick.toSorted((a, b) => a - b);
}
