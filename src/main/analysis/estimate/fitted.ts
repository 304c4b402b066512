/** The estimate's plain factors. They were fitted to exact solutions, which bench/estimate.bench.ts measures against. */
export const FITTED = {
  /** What a player gains by suiting the deadline, beside the best of a few styles. Real play has finer ones. */
  foresight: 1.09,
  /** The same within two turns of it, where a wrong guess at the deadline costs more. */
  nearForesight: 0.87,
  /** The share of the gain from throwing first that the next round loses, as whoever follows knows what to beat. */
  following: 0.2,
  /** A runner that finishes after some turns mostly does so from about this many mean turns away. */
  lastDistance: 1.15,
  /** How far a runner goes past its aim, beside a turn that is played for a line. */
  overshoot: 0.83,
  /** The same in later rounds, where no aim is worked out. */
  laterOvershoot: 2,
  /** A chaser does better than in a turn of the race: its chance to reach the target is raised to this power. */
  chase: 0.96,
  /** The same in later rounds. */
  laterChase: 0.87,
  /** What a style gives up of the chance to finish at once is raised to this power, as a good throw changes the plan. */
  settled: 0.55,
  /** What it is worth, in mean turns, to throw last in the last of a fixed number of rounds. */
  lastWord: 0.3,
  /** So many mean turns from the target, half is left of what one turn's bearing on the next does to a lead. */
  fade: 1.45,
  /** Near an exact finish: what is left of a player's prospects after a Farkle that brings a penalty. */
  afterPenalty: 0.85,
  /** Of a stake on offer, past a mean turn: the share that is as good as lost by being offered back. */
  offeredBack: 0.16,
  /** It is less from so many mean turns short of the target, where the finish counts that. */
  offeredBackFrom: 1.9,
  /** What the seat to play loses by the dice that it may offer, and the mean turns from the target at which that is most. */
  offerToCome: 0.08,
  offerToComeAt: 5,
};
