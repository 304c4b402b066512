import type { TurnResult } from '../../shared/model/match';
import { targetOf } from '../../shared/model/profile';
import type { Adjustment, KeptView, MatchView, TurnScene } from '../../shared/model/view';
import { shortName } from '../../shared/text/names';
import { penaltyForFarkles, signedPoints, strikeWords } from '../../shared/text/strikes';
import { counted, faceCalled, formatPoints, listed } from '../../shared/text/words';
import { bonusKeep, facesOf, isYou, keptFromThrow, nameOf, pointsOf, sceneOf, thrownDice } from './viewFacts';

const MOST_DICE_NAMED = 3;

function subjectOf(view: MatchView, seat: number): string {
  return isYou(view, seat) ? 'You' : nameOf(view, seat);
}

function faceNames(view: MatchView, scene: TurnScene, dice: readonly number[]): string[] {
  return facesOf(scene, dice).map((face) => faceCalled(face, view.profile.faces));
}

/** "Your turn", "Ann throws for Reds", "Ann's turn" or "Ann wins" */
export function headline(view: MatchView): string {
  if (view.turn?.member) {
    const { seat, member } = view.turn;
    const members = view.seats[seat]?.members ?? [];
    return `${shortName(members, members.indexOf(member), 16)} throws for ${nameOf(view, seat)}`;
  }
  if (view.turn) return isYou(view, view.turn.seat) ? 'Your turn' : `${nameOf(view, view.turn.seat)}'s turn`;
  const [winner, ...others] = view.winners;
  if (winner === undefined) return 'The match is over';
  if (others.length > 0) return `${listed(view.winners.map((seat) => nameOf(view, seat)))} share the win`;
  const { score = 0 } = view.seats[winner] ?? {};
  // Alone and short of any target, there is nobody to have beaten.
  if (view.seats.length === 1 && score < (targetOf(view.profile) ?? Infinity) && !view.lastTurn?.result.special) {
    return `${subjectOf(view, winner)} scored ${formatPoints(score)}`;
  }
  return isYou(view, winner) ? 'You win!' : `${nameOf(view, winner)} wins`;
}

/** "Round 3 · to 10,000", or "Round 3 of 10" */
export function roundNote({ round, profile }: MatchView): string {
  const { rounds, exact } = profile.end;
  const target = targetOf(profile);
  const goal = target === null ? '' : ` · to ${exact === 'off' ? '' : 'exactly '}${formatPoints(target)}`;
  return `Round ${round}${rounds ? ` of ${rounds}` : ''}${goal}`;
}

/** "Last round · 1,350 to lead", or null in open play. */
export function stageNote({ stage, turn }: MatchView): string | null {
  if (stage !== 'last-round' && stage !== 'play-off') return null;
  const name = stage === 'last-round' ? 'Last round' : 'Play-off';
  return turn?.toLead ? `${name} · ${formatPoints(turn.toLead)} to lead` : name;
}

/** "Ann banked 450", and then each rule that struck. `badge` is the name of one that was used with the last keep. */
export function describeResult(view: MatchView, result: TurnResult, badge?: string): string {
  const deed = `${subjectOf(view, result.seat)} ${deedOf(result)}${badge ? `, using ${badge}` : ''}`;
  return [deed, ...describeStrikes(view, result)].join('. ');
}

function deedOf(result: TurnResult): string {
  const { outcome, points, lost, special } = result;
  if (outcome === 'bank') return `banked ${formatPoints(points)}`;
  if (outcome === 'sat-out') return 'sat out';
  if (outcome === 'wins') return `won at once${special ? ` with ${special}` : ''}`;
  if (outcome === 'out') return `went out${special ? ` with ${special}` : ''}`;
  const penalty = penaltyForFarkles(result);
  return [
    lost > 0 ? `lost ${formatPoints(lost)}` : 'scored nothing',
    outcome === 'overshot' ? ' by passing the exact target' : special ? ` with ${special}` : '',
    penalty > 0 ? `, with a penalty of ${formatPoints(penalty)}` : '',
  ].join('');
}

/** "Ann +100: she caught the die" */
export function describeAdjustment(view: MatchView, { seat, points, reason }: Adjustment): string {
  return `${nameOf(view, seat)} ${signedPoints(points)}: ${reason}`;
}

/** What a score sheet notes under each round: special throws, the rules that struck, and adjustments. */
export function remarksByRound(view: MatchView): Map<number, string[]> {
  const remarks = new Map<number, string[]>();
  const note = (round: number, text: string): unknown => remarks.set(round, [...(remarks.get(round) ?? []), text]);
  const adjustments = Map.groupBy(view.adjustments, ({ afterTurns }) => afterTurns);
  for (const [before, turn] of [...view.turns, null].entries()) {
    for (const made of adjustments.get(before) ?? []) note(made.round, describeAdjustment(view, made));
    if (!turn) break;
    if (turn.special) note(turn.round, `${turn.special}: ${nameOf(view, turn.seat)}`);
    for (const text of describeStrikes(view, turn)) note(turn.round, text);
  }
  return remarks;
}

function describeStrikes(view: MatchView, { strikes = [] }: TurnResult): string[] {
  return strikes.map((strike) => strikeWords(strike, nameOf(view, strike.seat)));
}

/** "Ann banked 1,500 + bonus 250, from Three 2s (200) + Single 5 (50)", or as `describeResult` has it. */
export function describeLastTurn(view: MatchView): string {
  const { lastTurn } = view;
  if (!lastTurn) return '';
  const { result } = lastTurn;
  const badge = lastTurn.kept.at(-1)?.withBadge ? view.seats[result.seat]?.badge?.badge.name : undefined;
  if (lastTurn.specialRule) {
    // The rule's own sentence names the throw.
    return `${describeResult(view, { ...result, special: undefined }, badge)}. ${lastTurn.specialRule.slice(0, -1)}`;
  }
  const words = describeResult(view, result, badge);
  if (lastTurn.changed && result.outcome === 'farkle') return `${describeTurnSoFar(view, lastTurn)}. ${words}`;
  if (!lastTurn.bonus) return words;
  if (result.outcome !== 'bank') return `Bonus throw: ${words}`;
  const bonus = bonusKeep(lastTurn);
  if (!bonus) return `${words}. The bonus throw added nothing`;
  const sum = `${formatPoints(result.points - bonus.points)} + bonus ${formatPoints(bonus.points)}`;
  return [
    `${subjectOf(view, result.seat)} banked ${sum}, from ${describeKeep(bonus)}`,
    ...describeStrikes(view, result),
  ].join('. ');
}

/** "Ann used Tin badge of fortune to throw the 2 again", or nothing where the throw on show is a plain one. */
export function describeTurnSoFar(view: MatchView, scene: TurnScene): string {
  const { seat, changed, taken, kept } = scene;
  const who = subjectOf(view, seat);
  const used = `${who} used ${view.seats[seat]?.badge?.badge.name}`;
  if (changed)
    return `${changed.how === 'chance' ? `${who} took the second chance` : used} ${purposeOf(view, scene, changed)}`;
  const last = kept.at(-1);
  if (last?.withBadge) return `${used}: the keep made ${formatPoints(last.points)}`;
  if (!taken || kept.length > 0) return '';
  return `${who} took over ${counted(taken.dice, 'die', 'dice')} and ${formatPoints(taken.stake)}`;
}

function purposeOf(view: MatchView, scene: TurnScene, { how, dice, was }: NonNullable<TurnScene['changed']>): string {
  if (how === 'extra') return 'for an extra die';
  const faces = listed(was.map((face) => faceCalled(face, view.profile.faces)));
  if (how === 'set') return `to turn a ${faces} to a ${faceNames(view, scene, dice).join()}`;
  return `to throw ${was.length > MOST_DICE_NAMED ? `${was.length} dice` : `the ${faces}`} again`;
}

/** What the badge of the seat to play adds to a keep, such as "doubled by the badge". Empty if nothing. */
export function describeBadgeIn({ turn, seats }: MatchView, { combinations, withBadge }: KeptView): string {
  const worn = turn && seats[turn.seat]?.badge;
  if (!worn || worn.cancelledBy !== null) return '';
  const { badge } = worn;
  if (withBadge) return badge.effect === 'boost-bank' ? `and the badge adds ${badge.percent}%` : 'doubled by the badge';
  if (badge.effect === 'multiply-set') {
    const multiplied = combinations.some(
      ({ faces }) => faces.length > 2 && faces.every((face) => face === badge.face || face === 'D'),
    );
    return multiplied ? `× ${badge.times} by the badge` : '';
  }
  return badge.assumed && combinations.some(({ name }) => name === badge.name) ? 'whose points are assumed' : '';
}

/** "Ben may take 2 dice and 750, or start afresh" */
export function describeOffer(view: MatchView): string {
  if (!view.turn?.offer) return '';
  const { dice, stake } = view.turn.offer;
  const what = `${counted(dice, 'die', 'dice')} and ${formatPoints(stake)}`;
  return `${subjectOf(view, view.turn.seat)} may take ${what}, or start afresh`;
}

/** What has just happened, for screen readers. */
export function announcement(view: MatchView): string {
  const scene = sceneOf(view);
  const sentences: string[] = [];
  if (scene && scene.throws > 0) {
    const who = subjectOf(view, scene.seat);
    const kept = keptFromThrow(scene);
    const stillToThrow = scene.changed?.dice.some((die) => scene.dice[die]?.place === 'hand');
    const faces = (dice: readonly number[]): string => faceNames(view, scene, dice).join(', ');
    if (!view.lastTurn) sentences.push(describeTurnSoFar(view, scene));
    if (kept) sentences.push(`${who} kept ${faces(kept.dice)} for ${formatPoints(kept.points)}`);
    else if (!stillToThrow) sentences.push(`${who} threw ${faces(thrownDice(scene))}`, scene.call ?? '');
  }
  const result = view.lastTurn?.result;
  if (result?.outcome === 'farkle') sentences.push('Farkle');
  if (result?.outcome === 'short') sentences.push('That cannot be banked');
  if (view.turn?.pass) sentences.push('That is a Farkle, unless it is changed');
  if (result) sentences.push(describeLastTurn(view), `That makes ${counted(result.score, 'point')}`);
  if (!view.turn?.throws)
    sentences.push(view.stageReason ?? '', stageNote(view) ?? '', headline(view), describeOffer(view));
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
export function whyNoKeep(view: MatchView, selection: readonly number[]): string {
  const { turn } = view;
  if (!turn || selection.length === 0) return 'Pick the dice to keep';
  if (view.profile.devilsHead.alone === 0 && facesOf(turn, selection).every((face) => face === 'D')) {
    const joins = turn.keeps.some(({ dice }) => selection.every((die) => dice.includes(die)));
    return `A Devil's Head is wild${joins ? ': pick the dice that it joins' : ', but has nothing to join in this throw'}`;
  }
  const idle = selection.filter((die) => !turn.keeps.some(({ dice }) => dice.includes(die)));
  if (idle.length > 0) {
    return `The ${listed(faceNames(view, turn, idle))} ${idle.length === 1 ? 'does' : 'do'} not score`;
  }
  const missing = turn.keeps
    .filter(({ dice }) => selection.every((die) => dice.includes(die)))
    .map(({ dice }) => dice.length - selection.length);
  if (missing.length === 0) return 'These dice do not score together';
  return `Pick ${counted(Math.min(...missing), 'more die', 'more dice')} to make a keep`;
}
