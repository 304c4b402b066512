import type { Face } from '../../../shared/model/dice';
import type { Comparison, DiceReport, Finding } from '../../../shared/model/stats';
import { counted, formatPoints } from '../../../shared/text/words';
import type { Tone } from '../../ui/types';

type Verdict = Finding['verdict'];

/** From the mildest to the gravest. */
export const VERDICTS: Record<Verdict, { label: string; tone: Tone; advice: string }> = {
  few: { label: 'Too soon to say', tone: 'neutral', advice: 'A few more matches will be enough to judge by.' },
  fair: { label: 'They look fair', tone: 'good', advice: '' },
  unusual: {
    label: 'Unusual, but possible',
    tone: 'warn',
    advice: 'Luck does this now and then. If it is only luck, it will fade as you play on.',
  },
  suspect: { label: 'They do not look fair', tone: 'bad', advice: 'That is too far off to put down to luck.' },
};

export function verdictOf({ farkles, furthest }: DiceReport): Verdict {
  const found = (Object.keys(VERDICTS) as Verdict[]).filter((each) =>
    [farkles.verdict, furthest.verdict].includes(each),
  );
  return found.at(-1) ?? 'few';
}

function howOften({ chance, verdict }: Finding): string {
  if (verdict === 'few') return '';
  if (chance < 1e-4) return 'Honest dice stray this far less than 1 time in 10,000.';
  if (chance >= 0.95) return 'Honest dice seldom come closer.';
  const [times, tries] =
    chance >= 0.15 ? [Math.round(chance * 10), 10] : [1, Number((1 / chance).toPrecision(chance > 0.01 ? 1 : 2))];
  return `Honest dice stray this far about ${counted(times, 'time')} in ${formatPoints(tries)}.`;
}

export function formatExpected(expected: number): string {
  return formatPoints(expected < 20 ? Math.round(expected * 10) / 10 : Math.round(expected));
}

function against({ expected }: Comparison): string {
  return `where the odds expect ${formatExpected(expected)}`;
}

export function farkleSentence({ farkles }: DiceReport): string {
  return `${counted(farkles.seen, 'Farkle')}, ${against(farkles)}. ${howOften(farkles)}`;
}

function called(face: Face): string {
  return face === 'D' ? "the Devil's Head" : `the ${face}`;
}

export function faceSentence({ faces, furthest }: DiceReport): string {
  const found = faces.find(({ face }) => face === furthest.face);
  if (!found) return 'Too few dice have been thrown to judge the faces.';
  const seen = `${called(found.face)}: ${counted(found.seen, 'time')}, ${against(found)}`;
  return `The face furthest from its due is ${seen}. ${howOften(furthest)}`;
}
