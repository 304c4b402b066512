import { targetOf, type Profile } from '../../../shared/model/profile';
import { counted } from '../../../shared/text/words';
import type { Table } from '../table/table';

/** What the title of a sheet that the app saved says. */
export interface OwnTitle {
  rules: string;
  players: number;
  target: number | null;
  day: string;
}

const OWN_TITLE = /^Farkle House · (.+) · (\d+) players?(?: · to (\d+))? · (\d{4}-\d\d-\d\d)$/;

export function writeTitle(profile: Profile, players: number, day: string): string {
  const target = targetOf(profile);
  return ['Farkle House', profile.name, counted(players, 'player'), target && `to ${target}`, day]
    .filter(Boolean)
    .join(' · ');
}

export function ownTitleOf({ cells: [first] }: Table): OwnTitle | null {
  const [, rules, players, target, day] = OWN_TITLE.exec(first?.text ?? '') ?? [];
  return rules && day ? { rules, players: Number(players), target: target ? Number(target) : null, day } : null;
}
