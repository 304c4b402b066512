import fc from 'fast-check';
import { parseProfile } from '../../../src/main/formats/profile';
import { shapeOf } from '../../../src/main/formats/json/shape';
import { profileSchema } from '../../../src/main/game/rules/schema';
import { ENDINGS, MAX_POINTS, type Profile } from '../../../src/shared/model/profile';
import { writtenProfile } from '../../../src/shared/model/profileFormat';
import type { Shape } from '../../../src/shared/model/reading';
import { orRefuse } from '../../../src/shared/model/result';
import { arbitraryOf } from './arbitraryOf';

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
  /** A few of the rules of format 2 as well. Such a match may get stuck. */
  house?: boolean;
}

const valueAt = (keys: object, path: string): unknown =>
  path.split('.').reduce<unknown>((inner, key) => (inner as Record<string, unknown> | undefined)?.[key], keys);

/** Random valid profiles, from the schema. Unless `extreme`, single 1s score and minimums are low, so that matches end soon. */
export function arbitraryProfile({ step = 50, maxTarget = 2000, extreme = false, house = false }: ProfileOptions = {}) {
  const steps = (least: number, most: number) =>
    fc.integer({ min: least, max: Math.max(least, Math.floor(most / step)) }).map((count) => count * step);
  const upTo = (most: number) =>
    extreme ? fc.oneof(steps(1, most), fc.integer({ min: 1, max: MAX_POINTS })) : steps(1, most);
  const often = (most: number) => fc.oneof({ arbitrary: upTo(most), weight: 5 }, fc.constant(0));
  const maybe = (most: number) => fc.oneof(fc.constant(0), upTo(most));
  const seldom = (most: number) => fc.oneof({ arbitrary: fc.constant(0), weight: 6 }, upTo(most));

  /** The keys whose whole range would make a poor game. */
  const tamed: Record<string, fc.Arbitrary<unknown>> = {
    dice: fc.constantFrom(6, 6, 5, 4, 3, ...(house ? [6, 7] : [])),
    'scoring.singles.1': extreme ? often(200) : upTo(200),
    'scoring.singles.5': often(100),
    ...Object.fromEntries([2, 3, 4, 6].map((pip) => [`scoring.singles.${pip}`, seldom(100)])),
    ...(!house && { 'scoring.fullHouse': maybe(1500) }),
    'scoring.nothing': seldom(500),
    'turn.openingScore': seldom(300),
    'turn.minimumBank': seldom(200),
    'turn.bankMultiple': steps(1, 100),
    'turn.farklePenalty.after': fc.integer({ min: extreme ? 1 : 2, max: 4 }),
    'turn.farklePenalty.points': upTo(300),
    'turn.farklePenalty.floor': maybe(500).map((points) => 0 - points),
    'specialThrows[].count': fc.integer({ min: 3, max: 6 }),
    'totals.pits[]': upTo(maxTarget).map((from) => [from, from + 99]),
    'end.target': upTo(maxTarget),
    'end.rounds': fc.integer({ min: 1, max: 5 }),
    ...(!house && { 'end.mode': fc.constantFrom(...ENDINGS.filter((mode) => mode !== 'rounds')) }),
    'devilsHead.dice': fc.integer({ min: 0, max: extreme ? 6 : 2 }),
  };
  function points(path: string, { maximum, default: usual }: Shape) {
    if (maximum !== MAX_POINTS) return undefined;
    if (!path.startsWith('scoring.')) return upTo(maxTarget / 2);
    return usual === 0 ? maybe(1500) : often(1000);
  }
  const plain = profileWith();
  const written = writtenProfile(plain);
  function presence(path: string): number {
    if (path === '$schema') return 0;
    const ofFormat2 = valueAt(plain, path) !== undefined && valueAt(written, path) === undefined;
    if (ofFormat2) return house ? 3 : 0;
    // A default may be no multiple of the step.
    return valueAt(plain, path) === undefined || path === 'description' ? 5 : 10;
  }
  const text = (maxLength: number) =>
    fc.string({ unit: extreme ? 'binary' : 'grapheme-ascii', minLength: 1, maxLength });

  return arbitraryOf(shapeOf(profileSchema), {
    own: (path, shape) => tamed[path] ?? points(path, shape),
    presence,
    text,
  })
    .map(parseProfile)
    .filter((parsed) => parsed.ok)
    .map((parsed) => orRefuse(parsed));
}
