import type { LessonStep } from '../../../shared/model/lesson';
import type { Choice, MatchEvent } from '../../../shared/model/match';
import { OPPONENTS } from '../../../shared/model/opponents';
import { orRefuse } from '../../../shared/model/result';
import type { Move } from '../../../shared/model/view';
import { playOn, replay } from '../../game/match/replay';
import { parseThrow } from '../../game/dice/throwing';
import { viewOf } from '../../game/view/view';
import { shippedProfile } from '../../store/shippedProfiles';

interface Line {
  topic: string;
  text: string;
  /** What the player is asked to do. The opponent needs no asking. */
  task?: string;
  /** Places in the set. */
  keep?: Choice;
  throws?: string;
}

const TARGET = 2000;
const RIVAL = OPPONENTS.novice.name;
const roll = (...dice: number[]): Choice => ({ dice, then: 'roll' });
const bank = (...dice: number[]): Choice => ({ dice, then: 'bank' });

const watching = (text: string, moves: Pick<Line, 'keep' | 'throws'>[]): Line[] =>
  moves.map((move) => ({ topic: 'Taking turns', text, ...move }));

const SCRIPT: Line[] = [
  {
    topic: 'Welcome',
    text: `You and ${RIVAL} take turns, and the first to 2,000 points wins. A turn starts with all six dice.`,
    task: 'Throw the dice.',
    throws: '214652',
  },
  {
    topic: 'Keeping',
    text: 'A 1 scores 100 and a 5 scores 50. From every throw you must keep at least one scoring die. You need not keep them all: leave the 5, and you have five dice to throw.',
    task: 'Click the 1, and throw the other five.',
    keep: roll(1),
    throws: '36323',
  },
  {
    topic: 'Banking',
    text: 'Three of a kind score 100 times their number. That makes 400 this turn, but points are only yours once you bank them.',
    task: 'Click the three 3s, and bank.',
    keep: bank(0, 3, 5),
  },
  ...watching(`Your 400 points are safe for good. Banking ends a turn, so now watch ${RIVAL}.`, [
    { throws: '613224' },
    { keep: roll(1) },
    { throws: '56563' },
    { keep: roll(0, 3) },
    { throws: '254' },
    { keep: bank(4) },
  ]),
  {
    topic: 'Taking turns',
    text: `${RIVAL} banked 250, and the dice are yours again.`,
    task: 'Throw the dice.',
    throws: '441426',
  },
  {
    topic: 'Taking a risk',
    text: 'Three 4s and a 1 make 500. A wise player would bank that, with only two dice left. Just this once, see why.',
    task: 'Click the three 4s and the 1, and throw the last two.',
    keep: roll(0, 1, 2, 3),
    throws: '36',
  },
  ...watching(
    'A throw where nothing scores is a Farkle. The 500 of that turn are lost, but what you had banked is safe. Two dice Farkle 44% of the time.',
    [{ throws: '232426' }, { keep: roll(0, 2, 4) }, { throws: '314' }, { keep: bank(3) }],
  ).map((line) => ({ ...line, topic: 'A Farkle' })),
  {
    topic: 'Taking turns',
    text: `${RIVAL} leads, 550 to 400. The fewer dice you throw, the greater the risk: six Farkle only 3% of the time.`,
    task: 'Throw the dice.',
    throws: '661651',
  },
  {
    topic: 'Hot dice',
    text: 'Three 6s, two 1s and a 5: all six score. Keep every die and you have hot dice: you may throw all six again, with your 850 still at stake.',
    task: 'Click all six dice, and throw them again.',
    keep: roll(0, 1, 2, 3, 4, 5),
    throws: '131416',
  },
  {
    topic: 'Winning',
    text: 'Three 1s are special: they score 1,000. Bank them and you pass the target.',
    task: 'Click the three 1s, and bank.',
    keep: bank(0, 2, 4),
  },
  {
    topic: 'That is the game',
    text: 'Keep what scores, and bank before you Farkle. The Scoring tab lists every combination, and in a match the Hint button gives the best move.',
  },
];

/** Plays the script through the engine. Nothing is saved, so the lesson leaves no trace in the history. */
export function lessonSteps(): LessonStep[] {
  const tavern = shippedProfile('tavern');
  const profile = { ...tavern, end: { ...tavern.end, target: TARGET } };
  const seats = [{ name: 'You' }, { name: RIVAL, opponent: 'novice' as const }];
  let played = orRefuse(replay({ kind: 'virtual', profile, seats }, []));

  return SCRIPT.map(({ topic, text, task, keep, throws }) => {
    const view = viewOf('lesson', played.moments.length, played);
    const move: Move = keep ? { type: 'keep', ...keep } : { type: 'throw' };
    const events: MatchEvent[] = move.type === 'keep' ? [move] : [];
    if (throws) events.push({ type: 'throw', faces: orRefuse(parseThrow(throws)) });
    played = orRefuse(playOn(played, events));
    return { view, topic, text, task: task ? { move, text: task } : null };
  });
}
