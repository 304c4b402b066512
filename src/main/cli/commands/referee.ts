import type { Command } from 'commander';
import { createInterface } from 'node:readline';
import { MAX_SEATS } from '../../../shared/model/match';
import { ok, orRefuse } from '../../../shared/model/result';
import { counted, formatChance, formatPoints, listed } from '../../../shared/text/words';
import { chancesIn, type Judge } from '../../analysis/judge/judge';
import { judgeWith } from '../../analysis/judge/judgeFor';
import { setupFrom } from '../../analysis/solver/exactJudge';
import { makeMove, parseMove } from '../../formats/refereeMoves';
import { placesOf } from '../../game/dice/hand';
import { apply } from '../../game/match/apply';
import { decisionsOf } from '../../game/match/choices';
import { winnersOf } from '../../game/match/standing';
import { startMatch, type MatchState } from '../../game/match/state';
import { diceToThrow } from '../../game/turn/phase';
import { STUCK } from '../../game/view/stageReason';
import { jsonOption, rulesOption, wholeNumber, type JsonFlag, type RulesFlag } from '../options';
import { columns, print } from '../output';
import { badgeOption, diceOption, noCacheOption, setupOf, solveWithProgress, type SolvingFlags } from '../solving';

interface Flags extends JsonFlag, RulesFlag, SolvingFlags {
  players: number;
  advise?: boolean;
}

interface AdvisedMove {
  move: string;
  win: number;
}

export function refereeCommand(program: Command): void {
  program
    .command('referee')
    .description('play a match that is typed or piped in, a move a line')
    .addOption(rulesOption())
    .option('--players <N>', 'how many play', wholeNumber(1, MAX_SEATS), 2)
    .addOption(diceOption())
    .addOption(badgeOption())
    .option('--advise', 'give each move its chance of winning')
    .addOption(noCacheOption())
    .addOption(jsonOption())
    .action(referee);
}

async function referee(flags: Flags): Promise<void> {
  const start = orRefuse(startMatch(setupOf(flags.rules, flags.players, flags.dice, flags.badge)));
  const solved = flags.advise && (await solveWithProgress(setupFrom(start), flags.cache));
  const judge = solved ? judgeWith(flags.rules, solved.ok ? solved.value : null) : null;
  let state = start;
  show(flags, state, judge);
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    const text = line.trim();
    if (!text) continue;
    const move = text.toLowerCase() === 'new' ? null : parseMove(state, text);
    const next = !move ? ok(start) : move.ok ? apply(state, move.value) : move;
    if (next.ok) show(flags, (state = next.value), judge);
    else print(flags, { error: next.error.message }, () => [`Refused: ${next.error.message}`]);
  }
}

function show(flags: Flags, state: MatchState, judge: Judge | null): void {
  const scores = state.seats.map(({ score }) => score);
  const standing = `Scores ${scores.map(formatPoints).join(' – ')}.`;
  if (state.stage === 'over') {
    const winners = winnersOf(state).map((seat) => seat + 1);
    const result =
      winners.length === 1 ? `Seat ${winners[0]} wins.` : `Seats ${listed(winners.map(String))} share the win.`;
    return print(flags, { scores, winners, stuck: state.stuck }, () => [
      [standing, state.stuck && `${STUCK}.`, winners.length > 0 ? result : 'Nobody wins.'].filter(Boolean).join(' '),
    ]);
  }
  const { seat, stake, thrown } = state.turn;
  const decisions = decisionsOf(state, 'every');
  const moves = decisions.length > 0 ? decisions.map((decision) => makeMove(state, decision)) : ['throw'];
  const dice = thrown ? undefined : placesOf(diceToThrow(state.turn)).length;
  const advice = judge ? adviceOn(judge, state) : undefined;
  print(flags, { seat: seat + 1, scores, stake, dice, moves, exact: judge?.exact, advice }, () => {
    const named = moves.map((move) => (move === 'throw' ? `throw (${counted(dice ?? 0, 'face')})` : move));
    const heading = `${standing} Seat ${seat + 1}, with ${formatPoints(stake)} at stake`;
    if (!advice) return [`${heading}: ${named.join(', ')}`];
    const rows = advice.map(({ move, win }) => ['', move, formatChance(win, 2)]);
    return [`${heading}${judge?.exact ? '' : ' (the chances are estimates)'}:`, ...columns(rows)];
  });
}

function adviceOn(judge: Judge, state: MatchState): AdvisedMove[] {
  const winIn = (position: MatchState): number => chancesIn(judge, position)[state.turn.seat] ?? 0;
  const advice = decisionsOf(state, 'every').map((decision) => ({
    move: makeMove(state, decision),
    win: winIn(orRefuse(apply(state, decision))),
  }));
  return advice.length > 0 ? advice.sort((a, b) => b.win - a.win) : [{ move: 'throw', win: winIn(state) }];
}
