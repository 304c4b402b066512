/** The estimate's plain factors. They were fitted to exact solutions, which bench/estimate.bench.ts measures against. */
export const FITTED = {
  /** How much of the gain from a style that suits the deadline a player gets, who can only guess the deadline. */
  foresight: 0.97,
  /** The same within two turns of it. */
  nearForesight: 0.9,
  /** The share of the gain from throwing first that the next round loses, as whoever follows knows what to beat. */
  following: 0.2,
  /** A runner that finishes after some turns mostly does so from about this many mean turns away. */
  lastDistance: 1,
  /** How far a runner goes past its aim, beside a turn that is played for a line. */
  overshoot: 0.95,
  /** The same in later rounds, where no aim is worked out. */
  laterOvershoot: 0.9,
  /** A chaser does better than in a turn of the race: its chance to reach the target is raised to this power. */
  chase: 0.9,
  /** What a style gives up of the chance to finish at once is raised to this power, as a good throw changes the plan. */
  settled: 0.6,
  /** What it is worth, in mean turns, to throw last in the last of a fixed number of rounds. */
  lastWord: 0.33,
  /** So many mean turns from the target, half is left of what one turn's bearing on the next does to a lead. */
  fade: 0.5,
};
