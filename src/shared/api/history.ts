import type { MatchPage, MatchQuery } from '../history';
import { request } from './channel';

export const historyChannels = {
  /** A page of matches, newest first. */
  list: request<MatchQuery, MatchPage>(),
};
