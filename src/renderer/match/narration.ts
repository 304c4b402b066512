import type { TurnResult } from '../../shared/model/match';
import type { KeptView, MatchView } from '../../shared/model/view';
import { counted, faceName, formatPoints, listed } from '../../shared/text/words';
import { bonusKeep, facesOf, isYou, nameOf, pointsOf, sceneOf, thrownDice } from './viewFacts';

function subjectOf(view: MatchView, seat: number): string {
  return isYou(view, seat) ? 'You' : nameOf(view, seat);
}

/** "Your turn", "Ann's turn" or "Ann wins" */
export function headline(view: MatchView): string {
  if (view.turn) return isYou(view, view.turn.seat) ? 'Your turn' : `${nameOf(view, view.turn.seat)}'s turn`;
  const [winner, ...others] = view.winners;
  if (winner === undefined) return 'The match is over';
  if (others.length > 0) return `${listed(view.winners.map((seat) => nameOf(view, seat)))} share the win`;
  return isYou(view, winner) ? 'You win!' : `${nameOf(view, winner)} wins`;
}

/** "Last round · 1,350 to lead", or null in open play. */
export function stageNote({ stage, turn }: MatchView): string | null {
  if (stage !== 'last-round' && stage !== 'play-off') return null;
  const name = stage === 'last-round' ? 'Last round' : 'Play-off';
  return turn?.toLead ? `${name} · ${formatPoints(turn.toLead)} to lead` : name;
}

/** "Ann banked 450" */
export function describeResult(view: MatchView, { seat, outcome, points, lost, penalty }: TurnResult): string {
  const who = subjectOf(view, seat);
  if (outcome === 'bank') return `${who} banked ${formatPoints(points)}`;
  if (outcome === 'sat-out') return `${who} sat out`;
  const loss = lost > 0 ? `lost ${formatPoints(lost)}` : 'scored nothing';
  return `${who} ${loss}${penalty > 0 ? `, with a penalty of ${formatPoints(penalty)}` : ''}`;
}

/** "Ann banked 1,500 + bonus 250, from Three 2s (200) + Single 5 (50)", or as `describeResult` has it. */
export function describeLastTurn(view: MatchView): string {
  const { lastTurn } = view;
  if (!lastTurn) return '';
  const { result } = lastTurn;
  const words = describeResult(view, result);
  if (!lastTurn.bonus) return words;
  if (result.outcome !== 'bank') return `${words} on the bonus throw`;
  const bonus = bonusKeep(lastTurn);
  if (!bonus) return `${words}. The bonus throw added nothing`;
  const sum = `${formatPoints(result.points - bonus.points)} + bonus ${formatPoints(bonus.points)}`;
  return `${subjectOf(view, result.seat)} banked ${sum}, from ${describeKeep(bonus)}`;
}

/** What has just happened, for screen readers. */
export function announcement(view: MatchView): string {
  const scene = sceneOf(view);
  const sentences: string[] = [];
  if (scene && scene.throws > 0) {
    const who = subjectOf(view, scene.seat);
    const kept = scene.kept[scene.throws - 1];
    const faces = (dice: readonly number[]): string => facesOf(scene, dice).map(faceName).join(', ');
    if (kept) sentences.push(`${who} kept ${faces(kept.dice)} for ${formatPoints(kept.points)}`);
    else sentences.push(`${who} threw ${faces(thrownDice(scene))}`);
  }
  const result = view.lastTurn?.result;
  if (result?.outcome === 'farkle') sentences.push('Farkle');
  if (result?.outcome === 'short') sentences.push('Too little to bank');
  if (result) sentences.push(describeLastTurn(view), `That makes ${counted(result.score, 'point')}`);
  if (!view.turn?.throws) sentences.push(view.stageReason ?? '', stageNote(view) ?? '', headline(view));
  return sentences.filter(Boolean).join('. ');
}

/** "Three 4s (400) + 2 × Single 1 (200)" */
export function describeKeep({
  combinations,
  headsAs = [],
}: Pick<KeptView, 'combinations'> & Partial<KeptView>): string {
  const kinds = [...Map.groupBy(combinations, ({ name }) => name)];
  const scored = kinds
    .map(([name, alike]) => {
      const named = alike.length > 1 ? `${alike.length} × ${name}` : name;
      return kinds.length > 1 ? `${named} (${formatPoints(pointsOf(alike))})` : named;
    })
    .join(' + ');
  if (headsAs.length === 0) return scored;
  return `${scored}, with the ${headsAs.length > 1 ? 'Heads' : 'Head'} as ${listed(headsAs.map((pip) => `a ${pip}`))}`;
}

/** Why the picked dice are not one of the keeps on offer. */
export function whyNoKeep({ turn }: MatchView, selection: readonly number[]): string {
  if (!turn || selection.length === 0) return 'Pick the dice to keep';
  if (facesOf(turn, selection).every((face) => face === 'D')) {
    const joins = turn.keeps.some(({ dice }) => selection.every((die) => dice.includes(die)));
    return `A Devil's Head is wild${joins ? ': pick the dice that it joins' : ', but has nothing to join in this throw'}`;
  }
  const idle = selection.filter((die) => !turn.keeps.some(({ dice }) => dice.includes(die)));
  if (idle.length > 0) {
    return `The ${listed(facesOf(turn, idle).map(faceName))} ${idle.length === 1 ? 'does' : 'do'} not score`;
  }
  const missing = turn.keeps
    .filter(({ dice }) => selection.every((die) => dice.includes(die)))
    .map(({ dice }) => dice.length - selection.length);
  if (missing.length === 0) return 'These dice do not score together';
  return `Pick ${counted(Math.min(...missing), 'more die', 'more dice')} to make a keep`;
}
