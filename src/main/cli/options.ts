import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Badge } from '../../shared/model/badge';
import type { Face } from '../../shared/model/dice';
import { MAX_POINTS, type Profile } from '../../shared/model/profile';
import { orRefuse, Refusal } from '../../shared/model/result';
import { counted, formatPoints } from '../../shared/text/words';
import { parseProfile } from '../formats/profile';
import { parseThrow } from '../game/dice/throwing';
import { loadBadge } from '../store/loadBadge';
import { loadProfile } from '../store/loadProfile';

export interface JsonFlag {
  json?: boolean;
}

export interface RulesFlag {
  rules: Profile;
}

export function jsonOption(): Option {
  return new Option('--json', 'print JSON for programs');
}

export function rulesOption(): Option {
  return new Option('--rules <RULES>', 'a shipped profile, such as tavern, or the path of one')
    .argParser((idOrPath) => orRefuse(loadProfile(idOrPath)))
    .makeOptionMandatory();
}

export function oneBadgeOption(): Option {
  return new Option('--badge <BADGE>', "a badge's id or path, or none").argParser((badge, before) => {
    if (before === undefined) return badge;
    throw new InvalidArgumentError('There is one seat here, so give one badge.');
  });
}

/** The badge of `oneBadgeOption`, if the rules allow it. */
export function badgeUnder(profile: Profile, idOrPath: string = 'none'): Badge | null {
  const badge = orRefuse(loadBadge(idOrPath));
  if (badge && !profile.badges) throw new Refusal('badge-not-allowed', `"${profile.name}" does not allow badges.`);
  return badge;
}

/** Gives a command that takes `--rules` the flag `--target` too. */
export function allowTarget(command: Command): void {
  if (!command.options.some(({ long }) => long === '--rules')) return;
  command.option('--target <POINTS>', "in place of the profile's", wholeNumber(1, MAX_POINTS)).hook('preAction', () => {
    const { rules, target } = command.opts<RulesFlag & { target?: number }>();
    if (target === undefined) return;
    command.setOptionValue('rules', orRefuse(parseProfile({ ...rules, end: { ...rules.end, target } })));
  });
}

/** A parser for an option's value. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\s*-?(\d+|\d{1,3}(,\d{3})+)\s*$/.test(text) ? Number(text.replaceAll(',', '')) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${formatPoints(least)} to ${formatPoints(most)}.`);
  };
}

/** A typed throw that some set could make under these rules. */
export function throwUnder(profile: Profile, text: string): Face[] {
  const faces = orRefuse(parseThrow(text));
  const { name, dice, devilsHead, loadedDice } = profile;
  if (faces.length > dice) {
    throw new Refusal('bad-throw', `The throw has ${faces.length} dice, but "${name}" is played with ${dice}.`);
  }
  const mostHeads = devilsHead.enabled ? (loadedDice ? dice : devilsHead.dice) : 0;
  if (faces.filter((face) => face === 'D').length > mostHeads) {
    const has = mostHeads === 0 ? "no Devil's Head" : `only ${counted(mostHeads, "Devil's Head")}`;
    throw new Refusal('bad-throw', `"${name}" has ${has}.`);
  }
  return faces;
}
