import type { MatchQuery } from '../../../shared/model/history';
import { ANY_TIME, periodOf, type Dates } from '../../ui/dates';
import { ANYONE } from '../../match/history/options';

const PAGE_SIZE = 40;

export interface Filters {
  words: string;
  player: number;
  rules: string;
  result: NonNullable<MatchQuery['result']> | 'any' | 'unfinished';
  kind: NonNullable<MatchQuery['kind']> | 'any';
  dates: Dates;
}

const NONE: Filters = { words: '', player: ANYONE, rules: '', result: 'any', kind: 'any', dates: ANY_TIME };

class Search {
  filters = $state.raw(NONE);
  /** Where each page after the first began, up to the one on show. */
  pages = $state.raw<number[]>([]);

  get narrowed(): boolean {
    const { words, player, rules, result, kind, dates } = this.filters;
    return Boolean(words.trim() || player || rules) || result !== 'any' || kind !== 'any' || dates.span !== 'all';
  }

  get query(): MatchQuery {
    const { words, player, rules, result, kind, dates } = this.filters;
    return {
      search: words,
      player: player || undefined,
      rules: rules || undefined,
      kind: kind === 'any' ? undefined : kind,
      ...(result === 'unfinished' ? { unfinished: true } : result === 'any' ? {} : { result }),
      ...periodOf(dates),
      after: this.pages.at(-1),
      limit: PAGE_SIZE,
    };
  }

  change(changes: Partial<Filters>): void {
    const filters = { ...this.filters, ...changes };
    const personal = filters.result === 'won' || filters.result === 'lost';
    this.filters = personal && filters.player === ANYONE ? { ...filters, result: 'finished' } : filters;
    this.pages = [];
  }

  reset(to: Partial<Filters> = {}): void {
    this.change({ ...NONE, ...to });
  }
}

/** It outlives the screen, so that coming back from a replay finds the list as it was left. */
export const search = new Search();
