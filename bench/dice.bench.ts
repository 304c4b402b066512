import { bestSets } from '../src/main/analysis/bestSix';
import { oddsOf } from '../src/main/analysis/turn/odds';
import { suspicionOf } from '../src/main/analysis/diceTests/suspicion';
import { catalogue } from '../src/main/game/dice/catalogue';
import { shippedProfile } from '../src/main/store/shippedProfiles';
import type { Die } from '../src/shared/model/dice';
import { ACCUSING_FACTOR } from '../src/shared/model/diceBox';
import { diceNamed, setOf, SIX_KINDS, TWO_KINDS } from '../tests/unit/support/dice';
import { matchesAgainst } from '../tests/unit/support/suspects';
import { median, report } from './report';

const profile = shippedProfile('devils-tavern');

/** Strong dice and a Head, which is the slow case: the better a set, the higher its stakes run. */
const TWELVE = [
  ...SIX_KINDS,
  ...diceNamed("Aranka's", "Cautious cheater's", 'Heavenly Kingdom', 'Mother-of-pearl', 'Strip', 'Shrinking'),
];
/** The plain method would take many minutes over them all. */
const PLAIN_SAMPLE = 25;

async function timed<Value>(work: () => Value | Promise<Value>) {
  const [clock, cpu] = [performance.now(), process.cpuUsage()];
  const value = await work();
  const { user, system } = process.cpuUsage(cpu);
  return { value, seconds: (performance.now() - clock) / 1000, cpuSeconds: (user + system) / 1e6 };
}

async function rankTwelve() {
  const ten = await timed(() => bestSets(profile, TWELVE));
  report({ name: 'twelve dice: the best ten', value: ten.seconds, unit: 's' });
  const { value: ranking, seconds, cpuSeconds } = await timed(() => bestSets(profile, TWELVE, { keep: Infinity }));
  report({
    name: 'twelve dice: rating every set in full',
    value: cpuSeconds,
    unit: 's of CPU',
    baseline: { name: 'the best ten', value: ten.cpuSeconds },
    goal: { atLeast: 3 },
  });
  const { sets, proved } = ranking;
  report({
    name: 'twelve dice: sets rated exactly',
    value: proved ? sets.length : 0,
    unit: 'sets',
    goal: { atLeast: 2510 },
  });
  report({ name: 'twelve dice: ranking them all', value: seconds, unit: 's', goal: { atMost: 30 } });
  report({ name: 'twelve dice: memory', value: process.resourceUsage().maxRSS / 1024, unit: 'MB' });

  const sample = Array.from(
    { length: PLAIN_SAMPLE },
    (_, at) => sets[Math.floor(((at + 0.5) * sets.length) / PLAIN_SAMPLE)]!,
  );
  // A fresh profile each time, so that nothing is remembered.
  const plain = await timed(() => sample.map(({ dice }) => oddsOf({ ...profile }, dice).meanTurn!));
  report({
    name: `twelve dice: plain, scaled up from ${PLAIN_SAMPLE} sets`,
    value: (plain.cpuSeconds * sets.length) / PLAIN_SAMPLE,
    unit: 's of CPU',
    baseline: { name: 'sharing the work', value: cpuSeconds },
    goal: { atLeast: 6 },
  });
  const miss = Math.max(...sample.map(({ meanTurn }, at) => Math.abs(meanTurn! - plain.value[at]!)));
  report({ name: 'twelve dice: furthest from plain', value: miss * 1e6, unit: 'millionths', goal: { atMost: 100 } });

  const climbed = await bestSets(profile, TWELVE, { mostSets: sets.length - 1 });
  const found = climbed.sets.filter(({ meanTurn }) => meanTurn! >= sets[9]!.meanTurn!).length;
  report({ name: `twelve dice: climbing over ${climbed.rated} sets finds`, value: found, unit: 'of the best ten' });
}

async function climbCatalogue() {
  const owned = catalogue.games[0]!.dice.flatMap((die) => Array<Die>(6).fill(die));
  const { value, seconds } = await timed(() => bestSets(profile, owned));
  report({ name: 'six of every die: climbing', value: seconds, unit: 's' });
  report({
    name: 'six of every die: rated',
    value: value.rated,
    unit: 'sets',
    baseline: { name: 'all', value: value.total },
  });
}

function weighFairDice(target: number, matches: number) {
  const next = matchesAgainst(null, 1, target);
  let accused = 0;
  for (let match = 0; match < matches; match++) if (suspicionOf(next(), 1).peak >= ACCUSING_FACTOR) accused++;
  report({
    name: `fair dice accused, ${matches} matches to ${target}`,
    value: (100 * accused) / matches,
    unit: '%',
    goal: { atMost: 1 },
  });
}

function catchCheat(name: string, dice: Die[]) {
  const next = matchesAgainst(dice, 1);
  const throws: number[] = [];
  let caughtInOne = 0;
  for (let trial = 0; trial < 200; trial++) {
    const moments = [...next()];
    const isCaught = (count: number) => suspicionOf(moments.slice(0, count), 1).peak >= ACCUSING_FACTOR;
    if (isCaught(moments.length)) caughtInOne++;
    while (!isCaught(moments.length)) for (let more = 0; more < 2; more++) moments.push(...next());
    let [low, high] = [0, moments.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (isCaught(middle)) high = middle;
      else low = middle;
    }
    throws.push(suspicionOf(moments.slice(0, high), 1).throws);
  }
  report({ name: `${name}: caught after`, value: median(throws), unit: 'throws' });
  report({ name: `${name}: caught within a match`, value: (100 * caughtInOne) / throws.length, unit: '%' });
}

await rankTwelve();
await climbCatalogue();
weighFairDice(4000, 10_000);
weighFairDice(40_000, 2000);
catchCheat('six Weighted', setOf(...Array(6).fill('Weighted')));
catchCheat('six Odd', setOf(...Array(6).fill('Odd')));
catchCheat('six kinds', SIX_KINDS);
catchCheat('three Favourable', TWO_KINDS);
catchCheat('six Lucky', setOf(...Array(6).fill('Lucky')));
catchCheat('one Weighted', setOf('Weighted'));
