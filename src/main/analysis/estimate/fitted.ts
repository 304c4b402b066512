/** The estimate's plain factors. They were fitted to exact solutions, which bench/estimate.bench.ts measures against. */
export const FITTED = {
  /** How much of the gain from a style that suits the deadline a player gets, who can only guess the deadline. */
  foresight: 0.9,
  /** The same within two turns of it. */
  nearForesight: 0.78,
  /** The share of the gain from throwing first that the next round loses, as whoever follows knows what to beat. */
  following: 0.15,
  /** The share of last turns that pass the finisher, of those that reach the target. */
  passes: 0.7,
  /** A runner that finishes after some turns mostly does so from about this many mean turns away. */
  lastDistance: 1.2,
  /** Past its aim a runner throws on while the risk is small, and so overshoots by this much more. */
  overshoot: 0.8,
  /** The same in later rounds, where no aim is worked out. */
  laterOvershoot: 0.8,
};
