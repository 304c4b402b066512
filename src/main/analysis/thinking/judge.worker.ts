import { LRUCache } from 'lru-cache';
import type { FairStart, RulesStudy } from '../../../shared/protocol/channels/perfectPlay';
import type { Chances, Hint, Warning } from '../../../shared/model/hint';
import type { Decision, OpponentId } from '../../../shared/model/match';
import type { Profile } from '../../../shared/model/profile';
import type { MatchState } from '../../game/match/state';
import { graphOf } from '../../game/turn/graph';
import { serveTasks } from '../../workers/serveTasks';
import { hintFor } from '../coach/hint';
import { warningFor } from '../coach/tutor';
import { fairStartOf } from '../judge/fairStart';
import { chancesIn, type Judge } from '../judge/judge';
import { judgeWith } from '../judge/judgeFor';
import { opponentCalled } from '../opponents';
import { bankMap, fairStartIn } from '../solver/insights';
import type { Solution } from '../solver/solution';
import { decisionOf } from '../turn/legalMoves';
import { openSolution, type SharedSolution } from './sharedSolution';

/** A position as it crosses to this thread. */
export interface AskedPosition {
  state: MatchState;
  solved: SharedSolution | null;
}

/** Every message brings fresh copies, and the tables are remembered for the first of each. */
const profiles = new LRUCache<string, Profile>({ max: 4 });
const judges = new LRUCache<string, Judge>({ max: 4 });

function unpack({ state, solved }: AskedPosition): [Judge, MatchState] {
  const rules = JSON.stringify(state.profile);
  const profile = profiles.get(rules) ?? state.profile;
  profiles.set(rules, profile);
  const key = `${solved?.serial} ${rules}`;
  const judge = judges.get(key) ?? judgeWith(profile, solved && openSolution(solved));
  judges.set(key, judge);
  return [judge, { ...state, profile, seats: state.seats.map((seat) => ({ ...seat, profile })) }];
}

const tasks = {
  chances(question: AskedPosition): Chances {
    const [judge, state] = unpack(question);
    return { exact: judge.exact || state.stage === 'over', chances: chancesIn(judge, state) };
  },
  hint: (question: AskedPosition): Hint | null => hintFor(...unpack(question)),
  warning: (question: AskedPosition & { decision: Decision }): Warning | null =>
    warningFor(...unpack(question), question.decision),
  choose(question: AskedPosition & { opponent: OpponentId }): Decision {
    const [judge, state] = unpack(question);
    return decisionOf(opponentCalled(question.opponent, judge)(state));
  },
  fairStart(question: AskedPosition): FairStart {
    const [judge, start] = unpack(question);
    const { step } = graphOf(start.seats[0]!);
    return { exact: judge.exact, ...fairStartOf(start, step, (state) => judge.beforeThrow(state)) };
  },
  study: ({ solution, withMap }: { solution: Solution; withMap: boolean }): RulesStudy => ({
    fairness: fairStartIn(solution),
    map: withMap ? bankMap(solution) : null,
  }),
};

export type JudgeTasks = typeof tasks;

serveTasks(tasks);
