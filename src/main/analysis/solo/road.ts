import { ORDINARY_DIE, type Die } from '../../../shared/model/dice';
import type { Decision, MatchRecord } from '../../../shared/model/match';
import type { Profile } from '../../../shared/model/profile';
import { orRefuse } from '../../../shared/model/result';
import { catalogueDie } from '../../game/dice/catalogue';
import { setupKnownTo } from '../../game/dice/secrets';
import { decisionsOf } from '../../game/match/choices';
import { replay } from '../../game/match/replay';
import { startMatch, type MatchState } from '../../game/match/state';
import { ROAD_DICE, type DieWorths } from '../../game/road/pedlar';
import { rankChoices, type Judge } from '../judge/judge';
import { gradeOf } from '../review/grading';
import { isDecision } from '../review/review';
import { forPoints } from '../turn/forPoints';
import { sameMove } from '../turn/legalMoves';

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

/** Whether a review would grade this decision, or null where there was no other. */
function isError(judge: Judge, state: MatchState, made: Decision): boolean | null {
  if (decisionsOf(state).length < 2) return null;
  const ranked = rankChoices(judge, state);
  return gradeOf(ranked[0]!.win - (sameMove(state, ranked, made)?.win ?? 0), { whole: 1 }) !== null;
}

/**
 * The room tips, win or lose, for a match played out unhelped and with no graded error. It is judged on what the
 * player could know, so a cheat's dice count as ordinary.
 */
export function earnsTip({ setup, log }: Pick<MatchRecord, 'setup' | 'log'>, judge: Judge): boolean {
  const seat = setup.seats.findIndex(({ opponent }) => !opponent);
  if (log.some(({ type }) => type === 'help' || type === 'resign')) return false;
  let decisions = 0;
  for (const { event, before } of orRefuse(replay(setupKnownTo(setup, seat), log)).moments) {
    const error = before.turn.seat === seat && isDecision(event) ? isError(judge, before, event) : null;
    if (error) return false;
    if (error === false) decisions++;
  }
  return decisions >= DECISIONS;
}
