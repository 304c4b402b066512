/** What a match remembers between turns under some rules, for typing a position in. */
export interface StandingBounds {
  lowestScore: number;
  /** The most lost turns in a row that are ever remembered, off the barrel and on it. */
  mostFarkles: number;
  mostTries: number;
  /** Null where the round makes no difference. */
  rounds: number | null;
  /** A seat can be on the board with no points. */
  staysOn: boolean;
  /** A turn can have the bank before it to beat. */
  toBeat: boolean;
  /** Set where dice can be on offer. Its `stake` is null where that varies. */
  offer: { stake: number | null } | null;
}
