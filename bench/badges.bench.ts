import { solvedChances } from '../src/main/analysis/bestSix/setChances';
import { estimateJudge } from '../src/main/analysis/estimate/estimateJudge';
import { createSolutions } from '../src/main/analysis/solver/solutions';
import { catalogueBadges } from '../src/main/game/dice/badgeCatalogue';
import { startMatch, withFreshTurn } from '../src/main/game/match/state';
import { shippedProfile } from '../src/main/store/shippedProfiles';
import { orRefuse } from '../src/shared/model/result';

// What each badge is worth: how often its wearer beats a player with none, with ordinary dice and perfect play.
const profile = shippedProfile('tavern-badges');
const solutions = createSolutions();
const judge = estimateJudge(profile);

const line = (name: string, cells: string[]) =>
  console.log(`  ${name.padEnd(36)}${cells.map((cell) => cell.padStart(10)).join('')}`);
console.log(`  Per cent of matches to ${profile.end.target} won against no badge, throwing first, second and either.`);
line('badge', ['first', 'second', 'either', 'estimate']);

for (const badge of catalogueBadges) {
  const solved = await solvedChances({ profile, dice: null, badge, rival: null }, { solutions }, {});
  if (!solved) throw new Error(`${badge.name} was not solved.`);
  const start = orRefuse(
    startMatch({ kind: 'virtual', profile, seats: [{ name: 'Wearer', badge }, { name: 'Rival' }] }),
  );
  const [first, second] = [0, 1].map((seat) => judge.beforeThrow(withFreshTurn({ ...start, turn: { seat } }))[0]!);
  const chances = [solved.first, solved.second, (solved.first + solved.second) / 2, (first! + second!) / 2];
  line(
    badge.name,
    chances.map((chance) => (100 * chance).toFixed(1)),
  );
}
