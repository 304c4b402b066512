import type { Face } from '../../../shared/model/dice';
import type { MatchEvent, MatchRecord } from '../../../shared/model/match';
import type { ScorerView } from '../../../shared/model/scorer';
import { canShow } from '../dice/dice';
import { handOf, placesOf } from '../dice/hand';
import { isUnseen, missOf, spend } from './events';
import { exactlyNeeded, highestBarOf } from '../match/banking';
import { trustedBank } from '../turn/rules';
import { playOn, rewind, startOfTurn, type Moment, type Replay } from '../match/replay';
import { seatToPlay } from '../match/standing';
import { facesOf } from '../scoring/tally';
import { tallyOfKept } from '../match/play';
import { diceToThrow } from '../turn/phase';
import { viewOf } from '../view/view';
import { correctionsOf, placesFaces } from './corrections';
import { keypadCombinations } from './keypad';
import { stepsOf, type EnteredStep } from './undo';
import { headlineOf, nameAt, remindersAtKeypad, specialWords, turnWords } from './words';

export function scorerViewOf(record: MatchRecord, played: Replay): ScorerView {
  const { state, moments } = played;
  const { done, undone } = stepsOf(record.log);
  const [toUndo, toRedo] = [done.at(-1), undone.at(-1)];
  const redone = toRedo && playOn(rewind(played, toRedo.reverse.from), toRedo.reverse.insert.slice(0, 1));
  const hand = state.stage === 'over' ? null : handView(played);
  return {
    match: viewOf(record.id, record.log.length, played),
    startedAt: record.startedAt,
    headline: headlineOf(state),
    reminders: remindersAtKeypad(state, Boolean(hand?.kept.length)),
    combinations: keypadCombinations(state.profile, seatToPlay(state).badge),
    hand,
    undo: toUndo ? stepWords(toUndo, moments[toUndo.reverse.from]) : null,
    redo: toRedo ? stepWords(toRedo, redone?.ok ? redone.value.moments.at(-1) : undefined) : null,
    corrections: correctionsOf(record, done),
  };
}

function handView({ state, moments }: Replay): ScorerView['hand'] {
  const { turn, profile } = state;
  const seat = seatToPlay(state);
  const exactly = exactlyNeeded(state);
  return {
    dice: placesOf(diceToThrow(turn)).length,
    head: seat.set.dice.some((die) => canShow(die, 'D')),
    kept: moments.slice(startOfTurn(moments)).flatMap(keptFaces),
    seen: !isUnseen(turn),
    farkle: missOf(state).stop?.kind === 'bank' ? 'No score' : 'Farkle',
    least: Math.min(exactly, Math.max(trustedBank(seat).minimum, highestBarOf(state)?.needs ?? 0)),
    exactly: exactly < Infinity ? exactly : null,
    spend: !turn.thrown && !turn.lying && spend(state).ok,
    spent: (seat.uses ?? 0) - (turn.memory.uses ?? 0),
    specials: profile.specialThrows.flatMap((thrown, special) =>
      thrown.effect === 'farkle' ? [] : { special, label: specialWords(thrown) },
    ),
  };
}

function keptFaces({ event, before }: Moment): (readonly Face[])[] {
  if (event.type === 'set-aside') return [event.faces];
  return event.type === 'keep' ? [facesOf(tallyOfKept(before.turn, handOf(event.dice)))] : [];
}

/** "Ann's 450" */
function stepWords({ entry }: EnteredStep, moment: Moment | undefined): string {
  if (!moment) return 'the last change';
  const { before, after } = moment;
  if (entry.type === 'join') return `${entry.name}'s joining`;
  if (entry.type === 'resign') return `${nameAt(before, entry.seat)}'s leaving`;
  if (entry.type === 'adjust') return `${nameAt(before, entry.seat)}'s adjustment`;
  const name = nameAt(before, before.turn.seat);
  if (entry.type === 'amend') return placesFaces(entry) ? `${name}'s throw` : 'the correction';
  return `${name}'s ${after.ended ? turnWords(after.ended) : partWords(entry)}`;
}

function partWords(event: MatchEvent): string {
  switch (event.type) {
    case 'throw':
      return 'throw';
    case 'take':
      return 'piggyback';
    case 'decline':
      return 'fresh start';
    case 'spend':
    case 'change':
      return 'how' in event && event.how === 'chance' ? 'second chance' : 'use of the badge';
    default:
      return 'keep';
  }
}
