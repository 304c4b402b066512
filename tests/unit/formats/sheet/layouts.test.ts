import { describe, expect, test } from 'vitest';
import { scoresIn } from './support';

/** In these sheets " / " ends a row. */
const lines = (text: string) => text.replaceAll(' / ', '\n');

const EVENING = 'Eva 2350, Tom 1400';
const ROUNDS = '1,500,F / 2,1200,350 / 3,F,450 / 4,650,600';
const PLAIN = `Round,Eva,Tom / ${ROUNDS}`;
const BARE = 'Eva,Tom / 500,F / 1200,350 / F,450 / 650,600';
const PAIRED = '1,500,500,F,0 / 2,1200,1700,350,350 / 3,F,1700,450,800 / 4,650,2350,600,1400';

describe('one evening, laid out in many ways', () => {
  test.each([
    ['down the side, with no heading', 'Eva,500,1200,F,650 / Tom,F,350,450,600'],
    ['down the side, with bare totals', 'Eva,500,1200,F,650,2350 / Tom,F,350,450,600,1400'],
    ['down the side, totals first', 'Name,Total,R1,R2,R3,R4 / Eva,2350,500,1200,0,650 / Tom,1400,0,350,450,600'],
    [
      'down the side, with a place',
      'Player,1,2,3,4,Total,Place / Eva,500,1200,F,650,2350,1 / Tom,F,350,450,600,1400,2',
    ],
    ['down the side, numbered', '#,Name,1st,2nd,3rd,4th / 1,Eva,500,1200,F,650 / 2,Tom,F,350,450,600'],
    [
      'down the side, ranked',
      'Rank,Player,Turn 1,Turn 2,Turn 3,Turn 4,Score / 1,Eva,500,1200,0,650,2350 / 2,Tom,0,350,450,600,1400',
    ],
    [
      'down the side, in Finnish',
      'Pelaaja;Kierros 1;Kierros 2;Kierros 3;Kierros 4;Yhteensä / Eva;500;1200;0;650;2350 / Tom;0;350;450;600;1400',
    ],
    [
      'down the side, over running totals',
      ',1,2,3,4 / Eva,500,1200,F,650 / ,500,1700,1700,2350 / Tom,F,350,450,600 / ,0,350,800,1400',
    ],
    [
      'down the side, over labelled totals',
      'Round,1,2,3,4 / Eva,500,1200,F,650 / Total,500,1700,1700,2350 / Tom,F,350,450,600 / Total,0,350,800,1400',
    ],
    [
      'down the side, in two lines each',
      ',,1,2,3,4 / Eva,Turn,500,1200,F,650 / ,Total,500,1700,1700,2350 / Tom,Turn,F,350,450,600 / ,Total,0,350,800,1400',
    ],
    [
      'down the side, with spare rounds and rows',
      'Farkle / Player,1,2,3,4,5,6,Total / Eva,500,1200,F,650,,,2350 / Tom,F,350,450,600,,,1400 / Player 3,,,,,,,0 / ,,,,,,,0',
    ],
    [
      'down the side, with the sum of each round',
      'Player,1,2,3,4 / Eva,500,1200,0,650 / Tom,0,350,450,600 / Both,500,1550,450,1250',
    ],
    [
      'down the side, with a total after each turn',
      'Player,R1,Total,R2,Total,R3,Total,R4,Total / Eva,500,500,1200,1700,0,1700,650,2350 / Tom,0,0,350,350,450,800,600,1400',
    ],
    ['down the side, with notes', 'Player,1,2,3,4,Notes / Eva,500,1200,F,650,on a roll / Tom,F,350,450,600,'],
    ['in a message', 'Eva: 500, 1200, F, 650 / Tom: F, 350, 450, 600'],
    ['in a message, with sums', 'Eva: 500 + 1200 + 0 + 650 = 2350 / Tom: 0 + 350 + 450 + 600 = 1400'],
    ['totals in Czech', `Kolo,Eva,Součet,Tom,Součet / ${PAIRED}`],
    ['totals in Hungarian', `Kör,Eva,Eva összesen,Tom,Tom összesen / ${PAIRED}`],
    ['totals headed by a sign', `#,Eva,=,Tom,= / ${PAIRED}`],
    ['totals under the same name', `Round,Eva,Eva,Tom,Tom / ${PAIRED}`],
    ['totals under initials', `Round,Eva,E tot,Tom,T tot / ${PAIRED}`],
    ['headings from a program', `round,Eva_score,Eva_total,Tom_score,Tom_total / ${PAIRED}`],
    ['headings in brackets', `Round,Eva (turn),Eva (total),Tom (turn),Tom (total) / ${PAIRED} / Total,2350,,1400,`],
    ['two headings in Finnish', `,Eva,,Tom, / Kierros,Pisteet,Yhteensä,Pisteet,Yhteensä / ${PAIRED}`],
    [
      'two headings under a title',
      `Farkle night,,,, / Round,Eva,,Tom, / ,Points,Sum,Points,Sum / ${PAIRED} / Final,,2350,,1400`,
    ],
    ['names under the headings', `,Score,Total,Score,Total / Round,Eva,Eva,Tom,Tom / ${PAIRED}`],
    [
      'the total before the turn',
      'Round,Eva total,Eva,Tom total,Tom / 1,500,500,0,0 / 2,1700,1200,350,350 / 3,1700,0,800,450 / 4,2350,650,1400,600',
    ],
    [
      'all turns, then all totals',
      'Round,Eva,Tom,,Eva,Tom / 1,500,0,,500,0 / 2,1200,350,,1700,350 / 3,0,450,,1700,800 / 4,650,600,,2350,1400',
    ],
    [
      'turns and totals under two headings',
      ',Turn,,Total, / Round,Eva,Tom,Eva,Tom / 1,500,0,500,0 / 2,1200,350,1700,350 / 3,0,450,1700,800 / 4,650,600,2350,1400',
    ],
    ['totals left out after a Farkle', 'Eva,,Tom, / 500,500,X, / 1200,1700,350,350 / X,,450,800 / 650,2350,600,1400'],
    ['totals filled in ahead', `Round,Eva,Total,Tom,Total / ${PAIRED} / 5,,2350,,1400 / 6,,2350,,1400`],
    [
      'a column for Farkles',
      ',Eva,,,Tom,, / Round,Score,Farkle,Total,Score,Farkle,Total / 1,500,,500,0,x,0 / 2,1200,,1700,350,,350 / 3,0,x,1700,450,,800 / 4,650,,2350,600,,1400',
    ],
    [
      'a Farkle only ticked',
      ',Eva,,,Tom,, / Round,Score,Farkle?,Total,Score,Farkle?,Total / 1,500,no,500,,yes,0 / 2,1200,no,1700,350,no,350 / 3,,yes,1700,450,no,800 / 4,650,no,2350,600,no,1400',
    ],
    [
      'a table for each player, side by side',
      'Eva,,,,Tom,, / Round,Score,Total,,Round,Score,Total / 1,500,500,,1,F,0 / 2,1200,1700,,2,350,350 / 3,F,1700,,3,450,800 / 4,650,2350,,4,600,1400',
    ],
    [
      'a table for each player, one under the other',
      'Eva / Round,Score,Total / 1,500,500 / 2,1200,1700 / 3,F,1700 / 4,650,2350 /  / Tom / Round,Score,Total / 1,F,0 / 2,350,350 / 3,450,800 / 4,600,1400',
    ],
    [
      'both in one cell',
      'Eva,Tom / 500 (500),F (0) / 1200 (1700),350 (350) / F (1700),450 (800) / 650 (2350),600 (1400)',
    ],
    [
      'the sum of each round, in Finnish',
      'Kierros,Eva,Tom,Yhteensä / 1,500,0,500 / 2,1200,350,1550 / 3,0,450,450 / 4,650,600,1250 / Yhteensä,2350,1400,3750',
    ],
    ['the sum of each round first', 'Round,All,Eva,Tom / 1,500,500,0 / 2,1550,1200,350 / 3,450,0,450 / 4,1250,650,600'],
    ['the lead, in German', 'Runde;Eva;Tom;Vorsprung / 1;500;0;500 / 2;1200;350;1350 / 3;0;450;900 / 4;650;600;950'],
    ['the best of each round', 'Round,Eva,Tom,Max / 1,500,0,500 / 2,1200,350,1200 / 3,0,450,450 / 4,650,600,650'],
    ['who leads', 'Round,Eva,Tom,Vorn / 1,500,0,Eva / 2,1200,350,Eva / 3,0,450,Eva / 4,650,600,Eva'],
    [
      'a date on each row',
      'Date,Round,Eva,Tom / 5.3.2024,1,500,F / 5.3.2024,2,1200,350 / 5.3.2024,3,F,450 / 5.3.2024,4,650,600',
    ],
    [
      'a time on each row',
      'Timestamp,Eva,Tom / 2024-03-05 19:01,500,F / 2024-03-05 19:04,1200,350 / 2024-03-05 19:09,F,450 / 2024-03-05 19:12,650,600',
    ],
    ['an index from a program', ',Eva,Tom / 0,500,0 / 1,1200,350 / 2,0,450 / 3,650,600'],
    ['a game column in German', 'Spiel Nr.;Runde;Eva;Tom / 7;1;500;0 / 7;2;1200;350 / 7;3;0;450 / 7;4;650;600'],
    ['rounds on the right', 'Eva,Tom,Round / 500,F,1 / 1200,350,2 / F,450,3 / 650,600,4'],
    ['rounds between the players', 'Eva,Round,Tom / 500,1,F / 1200,2,350 / F,3,450 / 650,4,600'],
    ['a round that lost its number', PLAIN.replace('2,1200', '#REF!,1200')],
    ['Roman rounds', ',Eva,Tom / I,500,F / II,1200,350 / III,F,450 / IV,650,600'],
    ['the newest round first', 'Round,Eva,Tom / 4,650,600 / 3,F,450 / 2,1200,350 / 1,500,F'],
    ['seats over the names', `,Player 1,Player 2 / Name,Eva,Tom / ${ROUNDS}`],
    [
      'a row for each turn, with no heading',
      'Eva,500 / Tom,F / Eva,1200 / Tom,350 / Eva,F / Tom,450 / Eva,650 / Tom,600',
    ],
    [
      'a row for each turn, in Finnish',
      'Vuoro;Pelaaja;Pisteet;Yhteensä / 1;Eva;500;500 / 2;Tom;0;0 / 3;Eva;1200;1700 / 4;Tom;350;350 / 5;Eva;0;1700 / 6;Tom;450;800 / 7;Eva;650;2350 / 8;Tom;600;1400',
    ],
    [
      'a row for each turn, by player',
      'Player,Round,Points / Eva,1,500 / Eva,2,1200 / Eva,3,0 / Eva,4,650 / Tom,1,0 / Tom,2,350 / Tom,3,450 / Tom,4,600',
    ],
    [
      'a row for each turn, each name once',
      'Player,Round,Points / Eva,1,500 / ,2,1200 / ,3,0 / ,4,650 / Tom,1,0 / ,2,350 / ,3,450 / ,4,600',
    ],
    [
      'a row for each turn, each round once',
      'Round,Who,Score,Note / 1,Eva,500, / ,Tom,bust,ouch / 2,Eva,1200,straight / ,Tom,350, / 3,eva,bust, / ,Tom,450, / 4,Eva,650, / ,TOM,600,',
    ],
    [
      'a row for each turn, with dice and outcomes',
      'Player,Dice,Outcome,Banked,Lost / Eva,5 5 5,bank,500,0 / Tom,2 3 4,Farkle,0,300 / Eva,1 1 1,bank,1200,0 / Tom,1 5,bank,350,0 / Eva,2 6,Farkle,0,150 / Tom,4 4 4,bank,450,0 / Eva,6 6 6,bank,650,0 / Tom,6 6 6,bank,600,0',
    ],
    [
      'a row for each turn, summed up',
      'Player,Score / Eva,500 / Tom,0 / Eva,1200 / Tom,350 / Eva,0 / Tom,450 / Eva,650 / Tom,600 /  / Totals / Eva,2350 / Tom,1400',
    ],
    [
      'a row for each turn, and a row for each total',
      'Round,Player,Score / 1,Eva,500 / 1,Tom,0 / 2,Eva,1200 / 2,Tom,350 / 3,Eva,0 / 3,Tom,450 / 4,Eva,650 / 4,Tom,600 / Total,Eva,2350 / Total,Tom,1400',
    ],
    [
      'a row for each turn, with totals before and after',
      'Player,Before,Turn,After / Eva,0,500,500 / Tom,0,0,0 / Eva,500,1200,1700 / Tom,0,350,350 / Eva,1700,0,1700 / Tom,350,450,800 / Eva,1700,650,2350 / Tom,800,600,1400',
    ],
    ['a line for each turn', 'Eva 500 / Tom bust / Eva 1200 / Tom 350 / Eva bust / Tom 450 / Eva 650 / Tom 600'],
    [
      'a row for each turn, a column for each player',
      'Turn,Eva,Tom / 1,500, / 2,,F / 3,1200, / 4,,350 / 5,F, / 6,,450 / 7,650, / 8,,600',
    ],
    [
      'subtotals in Polish',
      'Runda,Eva,Tom / 1,500,F / 2,1200,350 / Półmetek,1700,350 / 3,F,450 / 4,650,600 / Wynik,2350,1400',
    ],
    [
      'subtotals of each half',
      'Round,Eva,Tom / 1,500,F / 2,1200,350 / Rounds 1-2,1700,350 / 3,F,450 / 4,650,600 / Rounds 3-4,650,1050 / Both,2350,1400',
    ],
    [
      'subtotals that name their round',
      'Round,Eva,Tom / 1,500,F / 2,1200,350 / After 2,1700,350 / 3,F,450 / 4,650,600 / After 4,2350,1400',
    ],
    ['subtotals with no label', 'Round,Eva,Tom / 1,500,F / 2,1200,350 / ,1700,350 / 3,F,450 / 4,650,600'],
    ['added up as with a pencil', 'Eva,Tom / 500,0 / 1200,350 / 1700,350 / 0,450 / 1700,800 / 650,600 / 2350,1400'],
    [
      'added up with plus signs',
      'Eva,Tom / 500,0 / +1200,+350 / 1700,350 / +0,+450 / 1700,800 / +650,+600 / 2350,1400',
    ],
    [
      'a total under every turn',
      'Eva,Tom / 500,F / 500,0 / 1200,350 / 1700,350 / F,450 / 1700,800 / 650,600 / 2350,1400',
    ],
    [
      'turns and totals labelled in turn',
      'Round,,Eva,Tom / 1,Turn,500,F / ,Total,500,0 / 2,Turn,1200,350 / ,Total,1700,350 / 3,Turn,F,450 / ,Total,1700,800 / 4,Turn,650,600 / ,Total,2350,1400',
    ],
    ['totals above the names', `Total,2350,1400 / ${PLAIN}`],
    ['totals on top, in Dutch', `Ronde,Eva,Tom / Stand,2350,1400 / ${ROUNDS}`],
    ['totals on top, with no label', 'Eva,Tom / 2350,1400 / 500,F / 1200,350 / F,450 / 650,600'],
    ['totals and what is needed on top', `Round,Eva,Tom / Score,2350,1400 / To go,7650,8600 / ${ROUNDS}`],
    [
      'figures under the totals',
      `${PLAIN} / Total,2350,1400 / Average,587.5,350 / Best turn,1200,600 / Farkles,1,1 / Winner,Eva,`,
    ],
    [
      'figures under the totals, in German',
      `${PLAIN} / Endstand,2350,1400 / Platz,1.,2. / Fehlt noch,7650,8600 / Bester Wurf,1200,600`,
    ],
    ['places with no labels', `${BARE} / 2350,1400 / 1st,2nd`],
    ['who won', `${BARE} /  / Eva is winning!`],
    ['the names again at the foot', `${PLAIN} / ,Eva,Tom / Total,2350,1400`],
    ['the standings under it', `${PLAIN} /  / Player,Total / Eva,2350 / Tom,1400`],
    [
      'the standings beside it',
      'Round,Eva,Tom,,Player,Total / 1,500,F,,Eva,2350 / 2,1200,350,,Tom,1400 / 3,F,450,,, / 4,650,600,,,',
    ],
    ['the standings above it', `Standings / Eva,2350 / Tom,1400 /  / ${PLAIN}`],
    ['the settings above it', `Date,5 March 2024 / Target,10000 / Opening score,500 / Players,2 /  / ${PLAIN}`],
    ['the settings straight above it', `Farkle / Playing to,10000 / ${PLAIN}`],
    [
      'a key under it, down the side',
      `${PLAIN} /  / Scoring / 1,100 / 5,50 / Three 1s,1000 / Straight,1500 / Three pairs,750`,
    ],
    ['a key straight under it', `${BARE} / Each 1,100 / Each 5,50 / Four of a kind,1000`],
    [
      'a key in German',
      `${PLAIN} /  / Wurf,Punkte / Eins,100 / Fünf,50 / Straße,1500 / Drei Paare,750 / Vierling,1000 / Fünfling,2000 / Sechsling,3000`,
    ],
    ['a key in German, across', `${BARE} /  / Eins,Fünf,Straße,Drei Paare / 100,50,1500,750`],
    ['a key above it', `Combination,Points / Single 1,100 / Single 5,50 / Straight,1500 /  / ${PLAIN}`],
    [
      'a key beside it',
      'Round,Eva,Tom,,Roll,Points / 1,500,F,,1,100 / 2,1200,350,,5,50 / 3,F,450,,Three 1s,1000 / 4,650,600,,Straight,1500 / ,,,,Three pairs,750',
    ],
    [
      'a key close beside it',
      'Round,Eva,Tom,Key,Value / 1,500,F,Single 1,100 / 2,1200,350,Single 5,50 / 3,F,450,Three 1s,1000 / 4,650,600,Straight,1500',
    ],
    [
      'a key on its left',
      'Single 1,100,,Round,Eva,Tom / Single 5,50,,1,500,F / Straight,1500,,2,1200,350 / Three pairs,750,,3,F,450 / ,,,4,650,600',
    ],
    ['a remark between two rounds', 'Round,Eva,Tom / 1,500,F / 2,1200,350 / break for dinner / 3,F,450 / 4,650,600'],
    ['a remark between two bare rounds', 'Eva,Tom / 500,F / 1200,350 / break for dinner / F,450 / 650,600'],
    [
      'remarks in Swedish',
      'Omgång,Eva,Tom,Anteckningar / 1,500,F,Farkle / 2,1200,350,3 par / 3,F,450, / 4,650,600,bra',
    ],
    ['a figure in the margin', 'Round,Eva,Tom, / 1,500,F,lost 300 / 2,1200,350, / 3,F,450,3 dice left / 4,650,600,'],
    ['a second page', 'Round,Eva,Tom / 1,500,F / 2,1200,350 /  / Round,Eva,Tom / 3,F,450 / 4,650,600'],
    [
      'a second page, with the sum brought forward',
      'Round,Eva,Tom / 1,500,F / 2,1200,350 / Carried,1700,350 /  / Round,Eva,Tom / Brought forward,1700,350 / 3,F,450 / 4,650,600',
    ],
    ['a second page beside the first', 'Round,Eva,Tom,,Round,Eva,Tom / 1,500,F,,3,F,450 / 2,1200,350,,4,650,600'],
    [
      'spare seats in French',
      'Tour;Eva;Tom;Joueur 3;Joueur 4 / 1;500;0;; / 2;1200;350;; / 3;0;450;; / 4;650;600;; / Total;2350;1400;0;0',
    ],
    [
      'spare seats with totals',
      'Round,Eva,Total,Tom,Total,Name,Total / 1,500,500,F,0,,0 / 2,1200,1700,350,350,,0 / 3,F,1700,450,800,,0 / 4,650,2350,600,1400,,0',
    ],
    [
      'totals with no heading or rounds',
      'Eva,,Tom, / 500,500,0,0 / 1200,1700,350,350 / 0,1700,450,800 / 650,2350,600,1400',
    ],
    ['names over the totals', `Round,,Eva,,Tom / ${PAIRED}`],
    ['totals headed by a word first', `Runde;Eva;Stand Eva;Tom;Stand Tom / ${PAIRED.replaceAll(',', ';')}`],
    [
      'totals with a gap between players',
      'Eva,,,Tom, / Roll,Total,,Roll,Total / 500,500,,F,0 / 1200,1700,,350,350 / F,1700,,450,800 / 650,2350,,600,1400',
    ],
    [
      'totals, and what is still needed',
      'Round,Eva,Summa,Kvar,Tom,Summa,Kvar / 1,500,500,9500,F,0,10000 / 2,1200,1700,8300,350,350,9650 / 3,F,1700,8300,450,800,9200 / 4,650,2350,7650,600,1400,8600',
    ],
    ['totals that begin with a row of zeros', `Round,Eva,Total,Tom,Total / Start,,0,,0 / ${PAIRED}`],
    [
      'totals of one player only',
      'Round,Eva,Running,Tom / 1,500,500,F / 2,1200,1700,350 / 3,F,1700,450 / 4,650,2350,600',
    ],
    [
      'only running totals, by their headings',
      'Round,Eva total,Tom total / 1,500,0 / 2,1700,350 / 3,1700,800 / 4,2350,1400',
    ],
    [
      'only running totals, and a final row',
      'Round,Eva,Tom / 1,500,0 / 2,1700,350 / 3,1700,800 / 4,2350,1400 / Final,2350,1400',
    ],
    [
      'a running sum of the whole table',
      'Round,Eva,Tom,Table / 1,500,0,500 / 2,1200,350,2050 / 3,0,450,2500 / 4,650,600,3750',
    ],
    ['the mean of each round', 'Round,Eva,Tom,Schnitt / 1,500,0,250 / 2,1200,350,775 / 3,0,450,225 / 4,650,600,625'],
    ['the difference in each round', 'Round,Eva,Tom,+/- / 1,500,0,500 / 2,1200,350,850 / 3,0,450,-450 / 4,650,600,50'],
    ['notes before the players', 'Round,Notes,Eva,Tom / 1,,500,F / 2,Farkle?,1200,350 / 3,,F,450 / 4,tea,650,600'],
    [
      'notes beside each player',
      'Round,Eva,,Tom, / 1,500,three 5s,F,greedy / 2,1200,,350, / 3,F,oops,450, / 4,650,,600,three 6s',
    ],
    [
      'notes that are all Farkle words',
      'Round,Eva,Tom,Comment / 1,500,0,Farkle / 2,1200,350, / 3,0,450,Farkle / 4,650,600,',
    ],
    ['a note that is a figure', 'Round,Eva,Tom,Notes / 1,500,0,300 / 2,1200,350, / 3,0,450,lost a lot / 4,650,600,'],
    [
      'a figure far out in the margin',
      'Round,Eva,Tom,,, / 1,500,F,,Target:,10000 / 2,1200,350,,, / 3,F,450,,, / 4,650,600,,,',
    ],
    [
      'the standings close beside it',
      'Round,Eva,Tom,,, / 1,500,F,,Eva,2350 / 2,1200,350,,Tom,1400 / 3,F,450,,, / 4,650,600,,,',
    ],
    [
      'a place and a date on each row',
      'Where,Date,Round,Eva,Tom / Home,2024-03-05,1,500,F / Home,2024-03-05,2,1200,350 / Home,2024-03-05,3,F,450 / Home,2024-03-05,4,650,600',
    ],
    [
      'a year and a table on each row',
      'Year,Table,Round,Eva,Tom / 2024,3,1,500,F / 2024,3,2,1200,350 / 2024,3,3,F,450 / 2024,3,4,650,600',
    ],
    ['a tick for getting on the board', `Round,Eva,Tom / On the board?,x,x / ${ROUNDS}`],
    ['spare seats filled with dashes', 'Round,Eva,Tom,Player 3 / 1,500,F,- / 2,1200,350,- / 3,F,450,- / 4,650,600,-'],
    [
      'spare seats with a line to write on',
      'Round,Eva,Tom,______,Name: / 1,500,F,, / 2,1200,350,, / 3,F,450,, / 4,650,600,,',
    ],
    ['spare seats by number', 'Round,Eva,Tom,3,4 / 1,500,F,, / 2,1200,350,, / 3,F,450,, / 4,650,600,,'],
    [
      'a row for each turn, with the player last',
      'Score,Player / 500,Eva / 0,Tom / 1200,Eva / 350,Tom / 0,Eva / 450,Tom / 650,Eva / 600,Tom',
    ],
    [
      'a row for each turn, with only totals',
      'Player,Running total / Eva,500 / Tom,0 / Eva,1700 / Tom,350 / Eva,1700 / Tom,800 / Eva,2350 / Tom,1400',
    ],
    [
      'a row for each turn, with gaps between rounds',
      'Round,Player,Score / 1,Eva,500 / 1,Tom,F /  / 2,Eva,1200 / 2,Tom,350 /  / 3,Eva,F / 3,Tom,450 /  / 4,Eva,650 / 4,Tom,600',
    ],
    [
      'a row for each turn, under a line for each round',
      'Round 1 / Eva,500 / Tom,F / Round 2 / Eva,1200 / Tom,350 / Round 3 / Eva,F / Tom,450 / Round 4 / Eva,650 / Tom,600',
    ],
    [
      'a row for each turn, with all the totals',
      'Player,Score,Eva,Tom / Eva,500,500,0 / Tom,0,500,0 / Eva,1200,1700,0 / Tom,350,1700,350 / Eva,0,1700,350 / Tom,450,1700,800 / Eva,650,2350,800 / Tom,600,2350,1400',
    ],
    [
      'a row for each turn, from a form',
      'Timestamp,Who threw?,How many points? / 3/5/2024 19:01:02,Eva,500 / 3/5/2024 19:02:02,Tom,0 / 3/5/2024 19:03:02,Eva,1200 / 3/5/2024 19:04:02,Tom,350 / 3/5/2024 19:05:02,Eva,0 / 3/5/2024 19:06:02,Tom,450 / 3/5/2024 19:07:02,Eva,650 / 3/5/2024 19:08:02,Tom,600',
    ],
    [
      'a line for each turn, with colons',
      'Eva: 500 / Tom: F / Eva: 1,200 / Tom: 350 / Eva: F / Tom: 450 / Eva: 650 / Tom: 600',
    ],
    [
      'down the side, under a title and over a note',
      'Farkle 2024 /  / Name,Rd 1,Rd 2,Rd 3,Rd 4,TOTAL / Eva,500,1200,X,650,2350 / Tom,X,350,450,600,1400 /  / Winner:,Eva',
    ],
    ['down the side, with a mean', 'Name,1,2,3,4,Sum,Avg / Eva,500,1200,0,650,2350,587.5 / Tom,0,350,450,600,1400,350'],
    ['down the side, with gaps between players', 'Name,1,2,3,4 /  / Eva,500,1200,0,650 /  / Tom,0,350,450,600'],
    ['rules under it', `${PLAIN} /  / Rules: 500 to get on the board / 1 = 100,5 = 50 / First to 10000 wins`],
    ['a key with its points first', `${PLAIN} /  / 100,each 1 / 50,each 5 / 1500,straight / 750,three pairs`],
    ['a key of dice', `${BARE} /  / Dice,Points / 1,100 / 5,50 / 111,1000 / 222,200 / 123456,1500`],
    ['a key with no heading', `${PLAIN} /  / 1,100 / 5,50 / 1 1 1,1000 / 2 2 2,200`],
    ['a tally of wins under it', `${PLAIN} / Total,2350,1400 /  / Games won,12,9 / Record,3500,4200`],
    [
      'ruled, with no outer lines',
      'Eva  | Tom / -----+----- /  500 |    * / 1200 |  350 /    * |  450 /  650 |  600 / -----+----- / 2350 | 1400',
    ],
    [
      'ruled under every round',
      '+-----+-----+ / | Eva | Tom | / +-----+-----+ / | 500 |  *  | / +-----+-----+ / |1200 | 350 | / +-----+-----+ / |  *  | 450 | / +-----+-----+ / | 650 | 600 | / +=====+=====+ / |2350 |1400 | / +-----+-----+',
    ],
    [
      'Markdown',
      '# Friday /  / | Round | Eva | Tom | / |---|--:|:-:| / | 1 | 500 | F | / | 2 | 1,200 | 350 | / | 3 | F | 450 | / | 4 | 650 | 600 | / | **Total** | **2,350** | **1,400** |',
    ],
    [
      'drawn in boxes',
      '┌──────┬──────┐ / │  Eva │  Tom │ / ├──────┼──────┤ / │  500 │    * │ / │ 1200 │  350 │ / │    * │  450 │ / │  650 │  600 │ / ╞══════╪══════╡ / │ 2350 │ 1400 │ / └──────┴──────┘',
    ],
    [
      'lined up with spaces',
      'Round   Eva    Tom / -----  -----  ----- / 1       500      - / 2      1200    350 / 3         -    450 / 4       650    600 /        =====  ===== /        2350   1400',
    ],
    ['parted by single spaces', 'Eva Tom / 500 F / 1200 350 / F 450 / 650 600'],
    ['a first round of words', 'Round,Eva,Tom / 1,nil,Zonk! / 2,500,zilch / 3,1200,350 / 4,Busted,450 / 5,650,600'],
    ['points spelt out', 'Eva;Tom / 500 pts;FARKLE!! / 1.2k;300+50 / ✗;450! / 650 (hot dice);600'],
  ])('%s', (_, text) => expect(scoresIn(lines(text))).toBe(EVENING));
});

test.each([
  'Eva / 500 / 1200 / F / 650',
  'Eva,500,1200,F,650',
  'Round,Eva,Total / 1,500,500 / 2,1200,1700 / 3,F,1700 / 4,650,2350',
  'Player:,Eva /  / Turn,Points,So far / 1,500,500 / 2,1200,1700 / 3,F,1700 / 4,650,2350',
  'Farkle practice / Eva / Round,Score / 1,500 / 2,1200 / 3,F / 4,650 / Total,2350',
  'Round,Player,Score / 1,Eva,500 / 2,Eva,1200 / 3,Eva,F / 4,Eva,650',
  'Eva / Round,1,2,3,4 / Score,500,1200,F,650 / Total,500,1700,1700,2350',
])('one player alone: %s', (text) => expect(scoresIn(lines(text))).toBe('Eva 2350'));

test.each([
  'Max',
  'Min',
  'Won',
  'Day',
  'Nic',
  'P',
  'R',
  'X',
  'May',
  'Al B.',
  'Mum & Dad',
  'Player 2',
  'Team 2',
  'R2D2',
  '李明',
])('a player may be called %s', (name) => {
  const down = 'Player,1,2,3,4 / Eva,500,1200,F,650 / Tom,F,350,450,600';
  for (const text of [PLAIN, BARE, down])
    expect(scoresIn(lines(text).replace('Tom', name))).toBe(`Eva 2350, ${name} 1400`);
});

describe('several games', () => {
  test.each([
    ['under titles', `Game 1 / ${PLAIN} /  / Game 2 / Round,Tom,Eva / 1,300,450 / 2,F,100`, 'Tom 300, Eva 550'],
    ['with no gap', `${PLAIN} / Round,Eva,Tom / 1,300,450 / 2,F,100`, 'Eva 300, Tom 550'],
    ['under one heading', `${PLAIN} / Total,2350,1400 / 1,300,450 / 2,F,100`, 'Eva 300, Tom 550'],
    ['under one heading and a label', `${BARE} /  / Game 2 / 300,450 / F,100`, 'Eva 300, Tom 550'],
    ['after totals and a gap', `${BARE} / Total,2350,1400 /  / Eva,Tom / 300,450 / F,100`, 'Eva 300, Tom 550'],
    ['of other players', `${BARE} /  / Kim,Lou,Pat / 300,450,0 / F,100,50`, 'Kim 300, Lou 550, Pat 50'],
    [
      'by a column',
      'Game,Eva,Tom / 1,500,F / 1,1200,350 / 1,F,450 / 1,650,600 / 2,300,450 / 2,F,100',
      'Eva 300, Tom 550',
    ],
    [
      'by a column in Finnish',
      'Peli,Kierros,Eva,Tom / 1,1,500,F / 1,2,1200,350 / 1,3,F,450 / 1,4,650,600 / 2,1,300,450 / 2,2,F,100',
      'Eva 300, Tom 550',
    ],
    [
      'by a column, with other players',
      'Game,Round,Eva,Tom,Kim / 1,1,500,F, / 1,2,1200,350, / 1,3,F,450, / 1,4,650,600, / 2,1,300,,450 / 2,2,F,,100',
      'Eva 300, Kim 550',
    ],
    [
      'by their dates',
      'Date,Eva,Tom / 2024-03-05,500,F / 2024-03-05,1200,350 / 2024-03-05,F,450 / 2024-03-05,650,600 / 2024-03-12,300,450 / 2024-03-12,F,100',
      'Eva 300, Tom 550',
    ],
    [
      'side by side',
      'Game 1,,,Game 2, / Eva,Tom,,Eva,Tom / 500,F,,300,450 / 1200,350,,F,100 / F,450,,, / 650,600,,,',
      'Eva 300, Tom 550',
    ],
    [
      'side by side, with one column of rounds',
      ',Game 1,,Game 2, / Round,Eva,Tom,Eva,Tom / 1,500,F,300,450 / 2,1200,350,F,100 / 3,F,450,, / 4,650,600,,',
      'Eva 300, Tom 550',
    ],
    [
      'down the side',
      'Player,1,2,3,4 / Eva,500,1200,F,650 / Tom,F,350,450,600 /  / Player,1,2 / Eva,300,F / Tom,450,100',
      'Eva 300, Tom 550',
    ],
    [
      'down the side, with no headings',
      'Eva,500,1200,F,650 / Tom,F,350,450,600 /  / Eva,300,F / Tom,450,100',
      'Eva 300, Tom 550',
    ],
    [
      'in a row for each turn',
      'Game,Player,Score / A,Eva,500 / A,Tom,0 / A,Eva,1850 / A,Tom,1400 / B,Tom,300 / B,Eva,550',
      'Tom 300, Eva 550',
    ],
  ])('%s', (_, text, second) => {
    expect(scoresIn(lines(text))).toMatch(/^which-game: There are 2 games/);
    expect([1, 2].map((game) => scoresIn(lines(text), { game }))).toEqual([EVENING, second]);
  });
});
