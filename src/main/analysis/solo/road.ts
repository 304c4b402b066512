import { ORDINARY_DIE, type Die } from '../../../shared/model/dice';
import type { MatchRecord } from '../../../shared/model/match';
import type { Profile } from '../../../shared/model/profile';
import { orRefuse } from '../../../shared/model/result';
import { catalogueDie } from '../../game/dice/catalogue';
import { setupKnownTo } from '../../game/dice/secrets';
import { replay } from '../../game/match/replay';
import { startMatch } from '../../game/match/state';
import { ROAD_DICE, type DieWorths } from '../../game/road/pedlar';
import type { Judge } from '../judge/judge';
import { reviewMatch } from '../review/review';
import { forPoints } from '../turn/forPoints';

/** Like dice help one another, so a die is weighed in company. */
const COMPANY = 3;
/** A match with fewer decisions shows the room nothing. */
const DECISIONS = 4;

/** What each die adds to the mean turn, as one of three among ordinary dice. */
export function dieWorths(profile: Profile): DieWorths {
  function meanTurn(die: Die): number {
    const dice = Array.from({ length: profile.dice }, (_, place) => (place < COMPANY ? die : ORDINARY_DIE));
    return forPoints(orRefuse(startMatch({ kind: 'virtual', profile, seats: [{ name: 'Pedlar', dice }] }))).plan
      .meanTurn;
  }
  const ordinary = meanTurn(ORDINARY_DIE);
  return Object.fromEntries(
    ROAD_DICE.map((name) => [name, Math.round((meanTurn(catalogueDie(name)) - ordinary) / COMPANY)]),
  );
}

/**
 * The room tips, win or lose, for a match played out unhelped and with no graded error. It is judged on
 * what the player could know, so a cheat's dice count as ordinary.
 */
export function earnsTip({ setup, log }: Pick<MatchRecord, 'setup' | 'log'>, judge: Judge): boolean {
  const seat = setup.seats.findIndex(({ opponent }) => !opponent);
  if (log.some(({ type }) => type === 'help' || type === 'resign')) return false;
  const { players, slips } = reviewMatch(orRefuse(replay(setupKnownTo(setup, seat), log)), judge);
  return (players[seat]?.decisions ?? 0) >= DECISIONS && slips.every((slip) => slip.seat !== seat);
}
