import { looksLikeDate, readCell } from './cells';
import type { SeatRow } from './draft';
import { remembered, textKey } from './remembered';

// Words only break ties and explain. A sheet in a language that is not here is still read by its numbers.

function anyOf(...words: string[]): (text: string) => boolean {
  const pattern = new RegExp(`^(?:${words.join('|')})[.:]?$`, 'u');
  return (text) => pattern.test(textKey(text));
}

const ROUND = 'round|rnd|rd|r|turn|hand|go|runde|ronda|ronde|rodada|manche|tour|turno|kolo|runda|раунд|ход';
const TOTAL =
  'totals?|tot|ttl|totale|totaal|totalt|sums?|subtotals?|summe|summa|suma|somme|som|gesamt|zwischensumme|zwischenstand|celkem|razem|итого|всего|сумма|running|cumulative|cum|cumul|so far|balance|σ|∑';
const PLAYER =
  'player|name|who|team|p|seat|spieler|joueur|jugador|giocatore|speler|hráč|gracz|игрок|nom|nombre|naam|jméno|имя';
const POINTS =
  'scores?|scored|points?|pts|turn|round|roll|throw|bank(?:ed)?|punkte|wurf|puntos|punti|punten|body|punkty|очки';
const GAME = 'game|match|spiel|partie|partida|partita|spel|hra|gra|игра';
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');
const CARDINALS = 'one two three four five six seven eight nine ten'.split(' ');
const ROMAN = 'i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx'.split(' ');

const TOTAL_WORD = new RegExp(`(?<!\\p{L})(?:${TOTAL})(?!\\p{L})`, 'u');
const ROUND_LABEL = new RegExp(`^(?:${ROUND})\\.? ?#?\\d+[.:]?$|^\\d+(?:st|nd|rd|th|\\.)?(?: (?:${ROUND}))?$`, 'u');
const AFTER_A_NAME = new RegExp(
  `(?:['’]s)?[ _:(-]+(?:(?:${TOTAL}|${POINTS}) ?)+\\)?$|^(?:(?:${TOTAL}|${POINTS})[ _:-]+)+`,
  'iu',
);

/** An empty heading is one too. */
export const isRoundHeading = anyOf(`(?:(?:${ROUND}|row|index|id)s? ?)?(?:#|no|nr|n°|number)?`, 'unnamed: \\d+');
export const isPlayerHeading = anyOf(`(?:${PLAYER})s?(?: names?)?(?: ?[/\\\\] ?(?:${ROUND})s?)?`);
export const isPlaceholder = anyOf(`(?:${PLAYER}|column|col) ?#?(?:\\d\\d?|${CARDINALS.join('|')})`);
export const isPointsHeading = anyOf(`(?:(?:this|turn|round)[ _])?(?:${POINTS})(?: this (?:turn|round))?`, '\\+');
export const isGameHeading = anyOf(`(?:${GAME})(?: ?(?:#|no|nr|number|id))?`);
export const isGameLabel = anyOf(
  `(?:${GAME}) ?(?:#|no\\.? ?)?(?:\\d+|${CARDINALS.join('|')})\\b.*`,
  `(?:${ORDINALS.join('|')}) (?:${GAME})`,
  'rematch',
);
const SEAT_LABELS = {
  headStarts: anyOf('(?:head ?start|start|handicap)s?'),
  badges: anyOf('badges?'),
  teams: anyOf('(?:team )?members'),
};
export const isLateRoundLabel = anyOf(
  `(?:last|final|extra|bonus) (?:${ROUND}|roll|chance)s?`,
  'last',
  'play-?off.*',
  'tie-? ?break.*',
);
export const isTotalsLabel = anyOf(
  `(?:(?:grand|final|end|running|sub|new)[ -]?)?(?:${TOTAL})(?: (?:score|points)s?)?`,
  '(?:final|end) scores?|final|results?|=',
);

/** Headings of what people work out or jot down beside a game. */
export const isRemarksHeading = anyOf(
  'notes?|comments?|remarks?|date|time|target|goal|leader|lead|leading|winner|wins?|place|rank|position',
  'diff(?:erence)?|margin|gap|behind|ahead|to go|needs?|needed|remaining|average|avg|mean|best(?: \\p{L}+)?|high(?:est)?(?: \\p{L}+)?',
  '(?:# ?)?(?:farkles?|busts?|zilch(?:es)?)\\??|dice(?: \\p{L}+)?|rolls|throws|turns|on (?:the )?board\\??|outcome|lost|penalty',
);

/** A line of a key to the scoring, such as "Single 1", "Three 2s" or "4 of a kind". */
export const isCombination = anyOf(
  '.*\\b(?:straights?|pairs?|of a kind|of any.*|triplets?|triples?|full house|singles?|combinations?|combos?|scoring|ones|twos|threes|fours|fives|sixes)\\b.*',
  "(?:(?:\\d|a|each|one|two|three|four|five|six) ?x? )?[1-6]['’]?s",
  '(?:a|each|one) [15]|[1-6](?:[ ,-][1-6])+|\\d ?x ?[1-6]',
);

/** What a row with this label says of each seat, if it stands above the first round. */
export function seatRowOf(label: string): SeatRow | undefined {
  return (Object.keys(SEAT_LABELS) as SeatRow[]).find((row) => SEAT_LABELS[row](label));
}

export function mentionsTotal(text: string): boolean {
  return isTotalsLabel(text) || TOTAL_WORD.test(textKey(text));
}

export function isRoundLabel(text: string): boolean {
  return ROUND_LABEL.test(textKey(text));
}

/** "Ann" from "Ann's score", "Total Ann" or "Player: Ann". */
export function bareName(text: string): string {
  const [, label = '', rest] = /^([^:]+): ?(.+)$/.exec(text) ?? [];
  if (rest && (isPlayerHeading(label) || isPlaceholder(label))) return rest;
  return text.replace(AFTER_A_NAME, '').replace(/:$/, '') || text;
}

/** Whether a heading could be what somebody is called. */
export const isName = remembered((text): boolean => {
  const kinds = [isPlayerHeading, isPointsHeading, isTotalsLabel, isGameLabel, isCombination, looksLikeDate];
  if (/^[a-z]$/i.test(text)) return true;
  return /[^\s_.…?-]/.test(text) && !kinds.some((is) => is(text)) && !(isRoundLabel(text) && !/^r\d/i.test(text));
});

/** The number in `3`, `3.`, `3rd`, `Round 3`, `Third` or `III`. */
export const roundNumber = remembered((text): number | null => {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  const words = textKey(text)
    .replace(/[.:)]$/, '')
    .split(' ');
  for (const names of words.length <= 2 ? [ORDINALS, CARDINALS, ROMAN] : []) {
    const index = names.findIndex(
      (name) => words.includes(name) && words.every((word) => word === name || isRoundHeading(word)),
    );
    if (index >= 0) return index + 1;
  }
  if (isGameLabel(text) || isPlaceholder(text) || isCombination(text) || mentionsTotal(text)) return null;
  const cell = readCell(
    text.replace(/^(\p{L}{1,9}\.? ?#?|#) ?(?=\d)|(?<=\d)([):]|st|nd|rd|th|\.)( \p{L}+)?$|(?<=\d) \(.*\)$/giu, ''),
  );
  return cell.type === 'number' ? cell.value : null;
});

/** Whether a heading has a name in it, as "Ann total" has. */
export function mentions(heading: string, name: string): boolean {
  const spaced = (text: string): string =>
    ` ${textKey(text)
      .replace(/['’]s\b|[^\p{L}\p{N}]+/gu, ' ')
      .trim()} `;
  return /\p{L}/u.test(name) && !isPlaceholder(heading) && spaced(heading).includes(spaced(name));
}
