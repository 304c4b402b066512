import type { SeatSetup } from '../../../shared/model/match';
import { formatPoints } from '../../../shared/text/words';
import { seatAt } from '../../game/match/standing';
import type { MatchState } from '../../game/match/state';
import { nameAt } from '../../game/realDice/words';
import { readCell } from './cells';
import { about, numberIn, quoted, refusal, type Cell } from './grid';

interface Account {
  headStart: number;
  /** The cells added up, as a spreadsheet's SUM gives it. */
  written: number;
  /** What was banked: with no penalties, and no turn under a minimum. */
  banked: number;
  banks: number[];
  /** `written` at the last row of totals. */
  carried: number;
  warned: boolean;
}

/** Checks the totals that a sheet gives. One that only forgets what the rules add or take gets a warning. */
export class TotalsCheck {
  readonly #accounts: Account[];
  readonly #warnings: string[];

  constructor(seats: readonly SeatSetup[], warnings: string[]) {
    this.#accounts = seats.map(({ headStart = 0 }) => ({
      headStart,
      written: 0,
      banked: 0,
      banks: [],
      carried: 0,
      warned: false,
    }));
    this.#warnings = warnings;
  }

  #of(seat: number): Account {
    return this.#accounts[seat] as Account;
  }

  banksOf(seat: number): readonly number[] {
    return this.#of(seat).banks;
  }

  add(seat: number, written: number, banked: number): void {
    const account = this.#of(seat);
    account.written += written;
    account.banked += banked;
    if (banked > 0) account.banks.push(banked);
  }

  addsUp(state: MatchState, seat: number, total: number | null): boolean {
    const { written, banked, headStart } = this.#of(seat);
    return [state.seats[seat]?.score, written, banked, written + headStart, banked + headStart].includes(total ?? NaN);
  }

  isTotal(state: MatchState, seat: number, text: string): boolean {
    const meaning = readCell(text);
    return meaning.type === 'number' && this.addsUp(state, seat, meaning.value);
  }

  /** Beside a turn, a dash or an F only says that nothing changed. */
  checkRunning(state: MatchState, seat: number, cell: Cell): void {
    if (cell.meaning.type !== 'farkle') this.#check(state, seat, cell, '');
  }

  /** A row of totals may sum up the whole game, or only the rounds since the last such row. */
  check(state: MatchState, seat: number, cell: Cell, cure: string = ''): void {
    const account = this.#of(seat);
    if (account.carried === 0 || numberIn(cell) !== account.written - account.carried)
      this.#check(state, seat, cell, cure);
    account.carried = account.written;
  }

  #check(state: MatchState, seat: number, cell: Cell, cure: string): void {
    const [account, { score }, name] = [this.#of(seat), seatAt(state, seat), nameAt(state, seat)];
    const total = cell.meaning.type === 'farkle' ? 0 : numberIn(cell);
    if (!cell.text || total === score) return;
    if (!this.addsUp(state, seat, total)) {
      throw refusal(cell, name, `the total ${quoted(cell.text)} does not add up to ${formatPoints(score)}.${cure}`);
    }
    if (!account.warned)
      this.#warnings.push(about(cell, name, `with what the rules add and take, the score is ${formatPoints(score)}.`));
    account.warned = true;
  }
}
