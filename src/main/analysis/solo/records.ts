import type { Best, Outing, RulesRecords } from '../../../shared/model/records';

/** Of equals, the first to be set stands. */
function bestOf(outings: readonly Outing[], pointsOf: (outing: Outing) => number | null): Best | null {
  let best: Best | null = null;
  for (const outing of outings) {
    const points = pointsOf(outing) ?? 0;
    if (points > (best?.points ?? 0)) best = { points, match: outing.match, at: outing.at };
  }
  return best;
}

/** The rules that were played most come first. */
export function recordsOf(outings: readonly Outing[]): RulesRecords[] {
  return [...Map.groupBy(outings, ({ rules }) => rules)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([rules, played]) => ({
      rules,
      tenTurns: bestOf(played, ({ feats }) => feats.tenTurns),
      turn: bestOf(played, ({ bestTurn }) => bestTurn),
      comeback: bestOf(played, ({ feats }) => feats.comeback),
    }));
}
