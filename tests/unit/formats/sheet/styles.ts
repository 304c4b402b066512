import fc from 'fast-check';

// Lays out an evening as some family might. It shares no code with the reader.

export interface Evening {
  names: string[];
  /** In playing order. The last round may be unfinished. */
  turns: number[];
}

type Rows = string[][];

const NAMES = ['Ann', 'Ben', 'Zoë', 'Max', 'Grandpa Joe', 'Jiří', 'Ольга', 'Mum', 'JB', 'Li', "O'Neil"];

/** The reader knows the first two languages a little, and the others not at all. */
const WORDS = [
  { round: 'Round', player: 'Player', turn: 'Score', total: 'Total', notes: 'Notes', place: 'Place' },
  { round: 'Runde', player: 'Spieler', turn: 'Punkte', total: 'Summe', notes: 'Notizen', place: 'Platz' },
  { round: 'Kierros', player: 'Pelaaja', turn: 'Pisteet', total: 'Yhteensä', notes: 'Huom', place: 'Sija' },
  { round: 'Kör', player: 'Játékos', turn: 'Pont', total: 'Összesen', notes: 'Megjegyzés', place: 'Hely' },
];

const points = fc.oneof(
  { weight: 4, arbitrary: fc.integer({ min: 1, max: 22 }).map((count) => 50 * count) },
  fc.constant(0),
);

export const evenings: fc.Arbitrary<Evening> = fc
  .tuple(fc.shuffledSubarray(NAMES, { minLength: 2, maxLength: 5 }), fc.integer({ min: 3, max: 9 }), fc.nat(2))
  .chain(([names, rounds, short]) => {
    const length = names.length * rounds - (short % names.length);
    return fc.array(fc.noBias(points), { minLength: length, maxLength: length }).map((turns) => ({ names, turns }));
  })
  // A player who has banked less than twice has a total that is no sum.
  .filter(({ names, turns }) =>
    names.every((_, seat) => turns.filter((each, at) => each > 0 && at % names.length === seat).length > 1),
  );

export const styles = fc.noBias(
  fc.record({
    way: fc.constantFrom('across', 'across', 'down', 'turns'),
    words: fc.constantFrom(...WORDS),
    rounds: fc.constantFrom('none', 'numbers', 'numbers', 'words'),
    running: fc.constantFrom('none', 'none', 'none', 'named', 'merged', 'two headings', 'lines'),
    totals: fc.constantFrom('none', 'last', 'last, bare', 'first'),
    extra: fc.constantFrom('none', 'none', 'notes', 'sums', 'places', 'key', 'spare rounds'),
    farkle: fc.constantFrom('0', 'F', 'X', '-', 'bust', 'Zilch', '*'),
    thousands: fc.constantFrom('', '', ',', '.', ' '),
    title: fc.constantFrom([], [], [['Farkle']], [['Game night, 5 March 2024'], []]),
    indent: fc.nat(1),
    separator: fc.constantFrom(',', ';', '\t'),
  }),
);

type Style = typeof styles extends fc.Arbitrary<infer Value> ? Value : never;

export function layOut(evening: Evening, style: Style): string {
  const table = style.way === 'turns' ? rowATurn(evening, style) : rowARound(evening, style);
  const width = Math.max(...table.map(({ length }) => length));
  const turned =
    style.way === 'down' ? Array.from({ length: width }, (_, at) => table.map((row) => row[at] ?? '')) : table;
  const key = style.extra === 'key' ? [[], ['Single 1', '100'], ['Single 5', '50'], ['Straight', '1500']] : [];
  const quoted = (cell: string) => (cell.includes(style.separator) ? `"${cell}"` : cell);
  return [...style.title, ...turned, ...key]
    .map((row) => [...Array<string>(style.indent).fill(''), ...row].map(quoted).join(style.separator))
    .join('\r\n');
}

const figure = (value: number, { thousands }: Style) => String(value).replace(/\B(?=\d{3}$)/, thousands);
const turnCell = (value: number | undefined, style: Style) =>
  value === undefined ? '' : value ? figure(value, style) : style.farkle;

function sumUpTo({ names, turns }: Evening, last: number, seat: number): number {
  return turns.reduce((sum, each, at) => sum + (at <= last && at % names.length === seat ? each : 0), 0);
}

function rowATurn(evening: Evening, style: Style): Rows {
  const { names, turns } = evening;
  const { words, rounds, running } = style;
  const rowOf = (round: string, name: string, turn: string, total: string) => [
    ...(rounds === 'none' ? [] : [round]),
    name,
    turn,
    ...(running === 'none' ? [] : [total]),
  ];
  return [
    rowOf(words.round, words.player, words.turn, words.total),
    ...turns.map((value, at) => {
      const seat = at % names.length;
      return rowOf(
        String((at - seat) / names.length + 1),
        names[seat]!,
        turnCell(value, style),
        figure(sumUpTo(evening, at, seat), style),
      );
    }),
  ];
}

function rowARound(evening: Evening, style: Style): Rows {
  const { names, turns } = evening;
  const { words, rounds, running, totals, extra } = style;
  const paired = ['named', 'merged', 'two headings'].includes(running);
  const rowOf = (label: string, cellOf: (seat: number) => string, beside: (seat: number) => string, last = '') => [
    ...(rounds === 'none' ? [] : [label]),
    ...names.flatMap((_, seat) => (paired ? [cellOf(seat), beside(seat)] : [cellOf(seat)])),
    ...(extra === 'notes' || extra === 'sums' ? [last] : []),
  ];
  const nothing = () => '';
  const count = Math.ceil(turns.length / names.length);
  const sumAfter = (round: number) => (seat: number) =>
    figure(sumUpTo(evening, (round + 1) * names.length - 1, seat), style);
  const labelOf = (round: number) => (rounds === 'words' ? `${words.round} ${round + 1}` : String(round + 1));
  const corner = style.way === 'down' ? words.player : words.round;

  const head = [
    rowOf(
      running === 'two headings' ? '' : corner,
      (seat) => names[seat]!,
      (seat) => (running === 'named' ? `${names[seat]} ${words.total}` : ''),
      extra === 'notes' ? words.notes : words.total,
    ),
    ...(running === 'two headings'
      ? [
          rowOf(
            corner,
            () => words.turn,
            () => words.total,
          ),
        ]
      : []),
  ];
  const body = Array.from({ length: count }, (_, round) => {
    const own = turns.slice(round * names.length, (round + 1) * names.length);
    const last =
      extra === 'notes'
        ? round % 3
          ? ''
          : 'so close'
        : figure(
            own.reduce((sum, each) => sum + each),
            style,
          );
    const row = rowOf(
      labelOf(round),
      (seat) => turnCell(own[seat], style),
      (seat) => (seat < own.length ? sumAfter(round)(seat) : ''),
      last,
    );
    return running === 'lines' ? [row, rowOf(words.total, sumAfter(round), nothing)] : [row];
  }).flat();
  const spare =
    extra === 'spare rounds' ? [count, count + 1].map((round) => rowOf(labelOf(round), nothing, nothing)) : [];
  const sums = running === 'lines' ? [] : [rowOf(totals === 'last, bare' ? '' : words.total, sumAfter(count), nothing)];
  const places = extra === 'places' ? [rowOf(words.place, (seat) => String(seat + 1), nothing)] : [];
  return [
    ...head,
    ...(totals === 'first' ? sums : []),
    ...body,
    ...spare,
    ...(totals.startsWith('last') ? sums : []),
    ...places,
  ];
}
