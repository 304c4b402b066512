import { targetOf } from '../../../shared/model/profile';
import { isFinalRound, lastRoundAfter } from '../../game/match/order';
import { seatAt, winShares, type Standing } from '../../game/match/standing';
import { diceOffered } from '../../game/turn/phase';
import { mostRounds } from '../turn/shortcuts';
import { finishesOf } from './finishes';
import type { Outlook } from './finishing';
import { FITTED } from './fitted';
import { highestScoreChances } from './fixedRounds';
import type { Form } from './form';
import { chasingChances, levellingChances } from './lastRound';
import type { Pace } from './pace';
import { chancesInTime, raceChances, type Reaches } from './race';

/** Each seat's chance of winning at a turn's start. `forms` has each seat's. */
export function chancesBetweenTurns(standing: Standing, forms: readonly Form[]): number[] {
  const { stage, contenders, turn, waiting } = standing;
  if (stage === 'over') return winShares(standing);
  const first = contenders.indexOf(turn.seat);
  const order = [...contenders.slice(first), ...contenders.slice(0, first)];
  const inOrder = stage === 'open' ? inOpenPlay(standing, order, forms) : inLastRound(standing, order, waiting, forms);
  const chances = standing.seats.map(() => 0);
  scaled(inOrder).forEach((chance, place) => (chances[order[place]!] = chance));
  return chances;
}

function scaled(chances: readonly number[]): number[] {
  const sum = chances.reduce((total, chance) => total + chance);
  return chances.map((chance) => (sum > 0 ? chance / sum : 1 / chances.length));
}

/** The standing at this seat's next turn, as far as it is known. */
function nextTurnOf(standing: Standing, seat: number): Standing {
  return seat === standing.turn.seat ? standing : { ...standing, turn: { seat } };
}

/** Whoever takes a stake and banks it offers it back, so a large one is worth less than its points. */
function withOfferAsKept(standing: Standing, form: Form, distance: number): Standing {
  const { offer } = standing.turn;
  if (!offer || form.handedBy(offer.stake)?.offer?.stake !== offer.stake) return standing;
  const { meanTurn, step } = form.pace;
  const afar = Math.min(1, (distance - offer.stake) / (FITTED.offeredBackFrom * meanTurn));
  if (afar <= 0 || offer.stake <= meanTurn) return standing;
  const stake = offer.stake - step * Math.round((FITTED.offeredBack * afar * (offer.stake - meanTurn)) / step);
  return { ...standing, turn: { ...standing.turn, offer: { ...offer, stake } } };
}

function turnsLeft({ profile, round, turn }: Standing, seat: number): number {
  return mostRounds(profile) - round + Number(seat >= turn.seat);
}

function inOpenPlay(standing: Standing, order: readonly number[], forms: readonly Form[]): number[] {
  const target = targetOf(standing.profile);
  const undecided = (): number[] => scaled(byScore(standing, order, forms));
  if (target === null) return undecided();
  const field = order.map((index) => {
    const seat = seatAt(standing, index);
    const next = withOfferAsKept(nextTurnOf(standing, index), forms[index]!, target - seat.score);
    return {
      next,
      distance: target - seat.score,
      chasers: lastRoundAfter(next).map((chaser) => order.indexOf(chaser)),
      outlook: within(forms[index]!.toTarget.outlookOf(seat, target - seat.score), turnsLeft(standing, index)),
    };
  });
  const inTime = chancesInTime(field);
  const runners = field.map(({ next, distance, chasers, outlook }, place) => {
    const { pace, toTarget, hinders } = forms[next.turn.seat]!;
    const [now, later] = [reachesAt(next, pace), reachesAt({ ...next, turn: { seat: next.turn.seat } }, pace)];
    const rival = order[(place + 1) % order.length]!;
    // What a later seat will have to beat is not known yet, so it cannot settle on a style.
    const settled = place === 0 || hinders === 0;
    return {
      distance,
      chasers,
      pace,
      outlook: settled
        ? within(toTarget.settledOutlook(next, distance, inTime[place]!), turnsLeft(standing, next.turn.seat))
        : outlook,
      now,
      later,
      finishes: finishesOf(next, forms, rival, { now: now.reach, later: later.reach }, chasers.length > 0),
    };
  });
  const chances = raceChances(runners, undecided);
  const { hinders, finishingBanks } = forms[order[0]!]!;
  const turns = Math.min(...runners.map(({ distance, pace }) => Math.max(1, distance) / pace.meanTurn));
  // The next player may yet be offered dice, and the first has had that chance.
  if (finishingBanks.some(diceOffered))
    chances[0]! *= 1 - (FITTED.offerToCome * Math.sqrt(turns)) / (turns + FITTED.offerToComeAt);
  const sureness = surenessOf(runners.length, turns, hinders);
  return sureness === 1 ? chances : chances.map((chance) => Math.max(0, chance) ** sureness);
}

/** The race takes each seat's turns by themselves. Where a good turn hinders the next, gaps swing more than that. */
function surenessOf(runners: number, turns: number, hinders: number): number {
  if (hinders === 0) return 1;
  const felt = Math.min(0.6, hinders) * (1 - FITTED.fade / (turns + FITTED.fade)) * (2 / runners);
  return Math.sqrt((1 - felt) / (1 + felt));
}

function reachesAt(standing: Standing, pace: Pace): Reaches {
  return { reach: pace.reachAt(standing, pace.lands ? 'land' : 'reach'), pass: pace.reachAt(standing, 'pass') };
}

function within(outlook: Outlook, most: number): Outlook {
  if (most === Infinity) return outlook;
  return { shortAfter: (turns) => outlook.shortAfter(Math.min(turns, most)), span: [0, most + 1] };
}

/** If nobody reaches a target. */
function byScore(standing: Standing, order: readonly number[], forms: readonly Form[]): number[] {
  const waiting = order.filter((seat) => seat > standing.turn.seat);
  if (isFinalRound(standing)) return inLastRound(standing, order, waiting, forms);
  const scores = order.map((seat) => seatAt(standing, seat).score);
  if (mostRounds(standing.profile) === Infinity) {
    // Where a throw can put a seat out, the last to go wins, whatever the scores. Else they are all stuck.
    const anyone = forms[order[0]!]!.pace.usual.out > 0;
    return scores.map((score) => Number(anyone || score === Math.max(...scores)));
  }
  return highestScoreChances(
    order.map((index) => {
      const { pace, toGain } = forms[index]!;
      const seat = seatAt(standing, index);
      return {
        score: seat.score + (FITTED.lastWord * pace.meanTurn * standing.contenders.indexOf(index)) / (order.length - 1),
        turns: turnsLeft(standing, index),
        meanTurn: pace.meanTurn,
        outlookFor: (points) => toGain.outlookOf(seat, points),
      };
    }),
  );
}

function inLastRound(
  standing: Standing,
  order: readonly number[],
  waiting: readonly number[],
  forms: readonly Form[],
): number[] {
  const playing = [standing.turn.seat, ...waiting];
  const scoreOf = (seat: number): number => seatAt(standing, seat).score;
  const lead = Math.max(...order.map(scoreOf));
  const leaders = order.filter((seat) => scoreOf(seat) === lead);
  const done = leaders.filter((seat) => !playing.includes(seat));
  const holders = done.length > 0 ? done : leaders;
  const lands = standing.stage === 'last-round' && forms[order[0]!]!.pace.lands;
  const chasers = playing.map((seat) => {
    const { pace } = forms[seat]!;
    return { score: scoreOf(seat), pace, pass: pace.reachAt(nextTurnOf(standing, seat), lands ? 'land' : 'pass') };
  });
  const wins = lands ? levellingChances(chasers, lead, holders.length) : chasingChances(chasers, lead);
  const stands = Math.max(0, 1 - wins.reduce((sum, chance) => sum + chance));
  return order.map(
    (seat) => (wins[playing.indexOf(seat)] ?? 0) + (holders.includes(seat) ? stands / holders.length : 0),
  );
}
