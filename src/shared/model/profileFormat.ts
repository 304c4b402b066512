import type { Profile } from './profile';

/** The keys that format 1 lacks, each at the value that changes nothing. */
const FORMAT_2_DEFAULTS = {
  faces: null,
  scoring: { ofAKind: {}, lastPair: 0, addOn: 'off' },
  specialThrows: [],
  turn: {
    staysOnBoard: false,
    afterTriple: 'free',
    secondChance: false,
    fullSetPenalty: 0,
    piggyback: null,
    bankMultiple: 1,
    mostDiceLeft: null,
    minimumWaivedAt: null,
    beatPrevious: false,
  },
  totals: { pits: [], barrel: null, resets: [], overtaking: 0 },
  end: { exact: 'off', rounds: null },
  devilsHead: { face: 1, alone: 0 },
  badges: false,
};

type Keys = Record<string, unknown>;
const isGroup = (value: unknown): value is Keys => typeof value === 'object' && value !== null && !Array.isArray(value);

function without(keys: object, defaults: Keys): Keys {
  const kept = Object.entries(keys).flatMap(([key, value]): [string, unknown][] => {
    const usual = defaults[key];
    if (JSON.stringify(value) === JSON.stringify(usual)) return [];
    return [[key, isGroup(value) && isGroup(usual) ? without(value, usual) : value]];
  });
  return Object.fromEntries(kept);
}

function usesAny(keys: object, defaults: Keys): boolean {
  return Object.entries(without(keys, defaults)).some(([key, value]) => {
    const usual = defaults[key];
    return isGroup(value) && isGroup(usual) && key !== 'ofAKind' ? usesAny(value, usual) : key in defaults;
  });
}

export function lowestFormat(profile: Profile): Profile['format'] {
  const widened = profile.dice > 6 || typeof profile.scoring.fullHouse === 'object';
  return widened || usesAny(profile, FORMAT_2_DEFAULTS) ? 2 : 1;
}

/** A profile as it is written anywhere: without the newer keys that it does not use, so that an older app opens it. */
export function writtenProfile(profile: Profile): Keys {
  return without({ ...profile, format: lowestFormat(profile) }, FORMAT_2_DEFAULTS);
}
