import type { Badge } from '../../../shared/model/badge';
import type { SeatSetup } from '../../../shared/model/match';
import type { Profile } from '../../../shared/model/profile';
import { nameKey } from '../../../shared/text/names';
import { formatPoints } from '../../../shared/text/words';
import { catalogueBadges } from '../../game/dice/badgeCatalogue';
import { takeSeat } from '../../game/match/state';
import { seatSchema } from '../matchSchema';
import type { GameDraft } from './draft';
import { numberIn, quoted, refusal, type Cell } from './grid';

// The rows above the first round, which say what each seat starts with. What plain words cannot hold is JSON.

const BETWEEN_MEMBERS = / ?[&+/,] ?| and /;

export function writeBadge(badge: Badge): string {
  const textOf = (each: Badge): string => JSON.stringify(each, Object.keys(each).sort());
  return catalogueBadges.some((known) => textOf(known) === textOf(badge)) ? badge.name : JSON.stringify(badge);
}

export function writeMembers(members: readonly string[]): string {
  const text = members.join(' & ');
  return !text.startsWith('[') && text.split(BETWEEN_MEMBERS).length === members.length
    ? text
    : JSON.stringify(members);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

export function seatOf({ names, seatRows }: GameDraft, seat: number, profile: Profile): SeatSetup {
  let setup: SeatSetup = { name: names[seat]?.name ?? '' };
  const add = (row: Cell[] | undefined, read: (cell: Cell) => object, problem: string): void => {
    const cell = row?.[seat];
    if (!cell?.text || cell.meaning.type === 'farkle') return;
    const { data } = seatSchema.safeParse({ ...setup, ...read(cell) });
    if (!data || !takeSeat(profile, data).ok)
      throw refusal(
        cell,
        setup.name,
        problem.replace('…', () => quoted(cell.text)),
      );
    setup = data;
  };
  const known = (text: string): Badge | undefined =>
    catalogueBadges.find(({ id, name }) => [id, nameKey(name)].includes(nameKey(text)));
  add(
    seatRows.headStarts,
    (cell) => ({ headStart: numberIn(cell) }),
    `the head start … must be from 0 to under ${formatPoints(profile.end.target)}.`,
  );
  add(
    seatRows.badges,
    ({ text }) => ({ badge: known(text) ?? parsed(text) }),
    profile.badges ? '… is not the name of a badge.' : `… cannot be worn: "${profile.name}" does not allow badges.`,
  );
  add(
    seatRows.teams,
    ({ text }) => ({ members: text.startsWith('[') ? parsed(text) : text.split(BETWEEN_MEMBERS) }),
    '… must name the members of a team, like "Ann & Ben".',
  );
  return setup;
}
