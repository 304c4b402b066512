import fc from 'fast-check';
import { parseProfile } from '../../../src/main/formats/profile';
import { PIPS } from '../../../src/shared/model/dice';
import { ENDINGS, HOT_DICE_MODES, MAX_POINTS, type Profile } from '../../../src/shared/model/profile';
import { orRefuse } from '../../../src/shared/model/result';

/** A profile from the keys that differ from the defaults. */
export function profileWith(rules: object = {}): Profile {
  return orRefuse(parseProfile({ format: 1, name: 'Test rules', ...rules }));
}

export interface ProfileOptions {
  /** Every score is a multiple of this. */
  step?: number;
  maxTarget?: number;
  /** Any score up to the format's limits, and any text. Such a match may never end in practice. */
  extreme?: boolean;
}

/** Random valid profiles. Unless `extreme`, single 1s score and minimums are low, so that matches end soon. */
export function arbitraryProfile({ step = 50, maxTarget = 2000, extreme = false }: ProfileOptions = {}) {
  const steps = (least: number, most: number) =>
    fc.integer({ min: least, max: Math.max(least, Math.floor(most / step)) }).map((count) => count * step);
  const upTo = (most: number) =>
    extreme ? fc.oneof(steps(1, most), fc.integer({ min: 1, max: MAX_POINTS })) : steps(1, most);
  const often = (most: number) => fc.oneof({ arbitrary: upTo(most), weight: 5 }, fc.constant(0));
  const maybe = (most: number) => fc.oneof(fc.constant(0), upTo(most));
  const seldom = (most: number) => fc.oneof({ arbitrary: fc.constant(0), weight: 6 }, upTo(most));
  const text = (maxLength: number) =>
    fc.string({ unit: extreme ? 'binary' : 'grapheme-ascii', minLength: 1, maxLength });
  const record = <Model>(model: { [Key in keyof Model]: fc.Arbitrary<Model[Key]> }) =>
    fc.record(model, { noNullPrototype: true });

  const scoring = record({
    singles: record({ 1: extreme ? often(200) : upTo(200), 2: seldom(100), 5: often(100), 6: seldom(100) }),
    triples: record({ 1: often(1000), 2: often(400), 3: often(400), 4: often(600), 5: often(600), 6: often(800) }),
    moreOfAKind: fc.oneof(
      fc.constantFrom('double', 'add', 'none'),
      record({ extraDie: often(500) }),
      record({ 4: often(1000), 5: often(2000), 6: often(3000) }),
    ),
    straights: record({ '1-5': maybe(1000), '2-6': maybe(1000), '1-6': maybe(2000) }),
    threePairs: maybe(1500),
    fourAndPair: maybe(1500),
    twoTriples: maybe(2500),
    fullHouse: maybe(1500),
    nothing: seldom(500),
    custom: fc.array(
      record({
        name: text(20),
        dice: fc.array(fc.constantFrom(...PIPS), { minLength: 1, maxLength: 6 }),
        points: often(800),
      }),
      { maxLength: 2 },
    ),
  });
  const turn = record({
    hotDice: fc.constantFrom(...HOT_DICE_MODES),
    keep: fc.constantFrom('any', 'all'),
    openingScore: seldom(300),
    minimumBank: seldom(200),
    farklePenalty: fc.option(
      record({
        after: fc.integer({ min: extreme ? 1 : 2, max: 4 }),
        points: upTo(300),
        floor: maybe(500).map((n) => 0 - n),
      }),
      { freq: 2 },
    ),
  });
  return record({
    format: fc.constant(1),
    name: text(30),
    description: fc.oneof(fc.constant(''), text(60)),
    dice: fc.constantFrom(6, 6, 5, 4, 3),
    scoring,
    turn,
    end: record({
      target: upTo(maxTarget),
      mode: fc.constantFrom(...ENDINGS),
      tie: fc.constantFrom('shared', 'play-off'),
    }),
    devilsHead: record({
      enabled: fc.boolean(),
      dice: fc.integer({ min: 0, max: extreme ? 6 : 2 }),
      joins: fc.constantFrom('any', 'of-a-kind'),
      minRealDice: fc.integer({ min: 0, max: 2 }),
    }),
    loadedDice: fc.boolean(),
  })
    .map(parseProfile)
    .filter((parsed) => parsed.ok)
    .map((parsed) => orRefuse(parsed));
}
