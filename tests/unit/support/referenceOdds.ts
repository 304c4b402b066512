/** Figures from an independent solver. `farkle` is by the number of dice thrown. */
export const REFERENCE = {
  tavern: {
    census: { throws: 923, farkles: 75, keeps: 2983, points: 1074800 },
    meanTurn: 564.43762,
    farkle: {
      '1': 0.666666667,
      '2': 0.444444444,
      '3': 0.277777778,
      '4': 0.157407407,
      '5': 0.077160494,
      '6': 0.030864198,
    },
  },
  'devils-tavern': {
    census: { throws: 1385, farkles: 90, keeps: 5323, points: 2262150 },
    meanTurn: 654.217598,
    farkle: { '6': 0.030864198 },
  },
  tabletop: {
    census: { throws: 923, farkles: 71, keeps: 3006, points: 1071800 },
    meanTurn: 487.158892,
    farkle: {
      '1': 0.666666667,
      '2': 0.444444444,
      '3': 0.277777778,
      '4': 0.157407407,
      '5': 0.077160494,
      '6': 0.023148148,
    },
  },
  'tabletop-bonus': {
    census: { throws: 923, farkles: 71, keeps: 3006, points: 1071800 },
    meanTurn: 533.516843,
    farkle: {
      '1': 0.666666667,
      '2': 0.444444444,
      '3': 0.277777778,
      '4': 0.157407407,
      '5': 0.077160494,
      '6': 0.023148148,
    },
  },
  boxed: {
    census: { throws: 923, farkles: 71, keeps: 3006, points: 1071800 },
    meanTurn: 542.063244,
    farkle: {
      '1': 0.666666667,
      '2': 0.444444444,
      '3': 0.277777778,
      '4': 0.157407407,
      '5': 0.077160494,
      '6': 0.023148148,
    },
  },
  online: {
    census: { throws: 923, farkles: 71, keeps: 2986, points: 1041600 },
    meanTurn: 548.736282,
    farkle: {
      '1': 0.666666667,
      '2': 0.444444444,
      '3': 0.277777778,
      '4': 0.157407407,
      '5': 0.077160494,
      '6': 0.023148148,
    },
  },
  zilch: {
    census: { throws: 923, farkles: 65, keeps: 3012, points: 1132200 },
    meanTurn: 623.017489,
    farkle: { '1': 0.666666667, '2': 0.444444444, '3': 0.277777778, '4': 0.157407407, '5': 0.077160494, '6': 0 },
  },
  greed: {
    census: { throws: 461, farkles: 65, keeps: 1005, points: 228000 },
    meanTurn: 293.600946,
    farkle: { '1': 0.666666667, '2': 0.444444444, '3': 0.277777778, '4': 0.157407407, '5': 0.077160494 },
  },
  textbook: {
    census: { throws: 923, farkles: 75, keeps: 2749, points: 766800 },
    meanTurn: 446.57144,
    farkle: {
      '1': 0.666666667,
      '2': 0.444444444,
      '3': 0.277777778,
      '4': 0.157407407,
      '5': 0.077160494,
      '6': 0.030864198,
    },
  },
};
