import type { ScorerView } from '../../../shared/model/scorer';
import { playCue } from '../../match/sound/cues';
import { isLost } from '../../match/viewFacts';
import { choose } from '../../ui/questions.svelte';

export function meantIt(warnings: readonly string[]): Promise<boolean | undefined> {
  return choose({
    title: 'Is that right?',
    message: warnings.join(' '),
    answers: [
      { value: false, label: 'Enter it again' },
      { value: true, label: 'Bank it anyway', variant: 'primary' },
    ],
  });
}

export function soundEntry({ match: before }: ScorerView, { match: after }: ScorerView): void {
  const ended = after.turns[before.turns.length]?.outcome;
  if (!after.turn) playCue('win');
  else if (ended === 'bank') playCue('bank');
  else playCue(isLost(ended) ? 'farkle' : 'keep');
}
