import { expect, test } from 'vitest';
import { adviceOn } from '../../../src/main/analysis/coach/advisor';
import { fieldsOf } from '../../../src/main/analysis/coach/advisorPosition';
import { hintFor } from '../../../src/main/analysis/coach/hint';
import { chancesIn } from '../../../src/main/analysis/judge/judge';
import { judgeWith } from '../../../src/main/analysis/judge/judgeFor';
import { advisorPositionSchema } from '../../../src/main/store/advisorSchema';
import { shippedProfile } from '../../../src/main/store/shippedProfiles';
import type { Profile } from '../../../src/shared/model/profile';
import type { AdvisorAnswer, AdvisorPosition, AdvisorQuestion } from '../../../src/shared/protocol/channels/advisor';
import { faces } from '../support/matches';
import { badgeCalled } from '../support/mixedTables';
import { profileWith } from '../support/profiles';

const BADGES = shippedProfile('tavern-badges');

/** Types throws and plays moves, as the screen does. */
class Following {
  position: AdvisorPosition;
  readonly badges: AdvisorQuestion['badges'];
  private answer!: AdvisorAnswer;

  constructor(
    readonly profile: Profile,
    badges: string[] = [],
    typed: Partial<AdvisorPosition> = {},
  ) {
    const hand = [...Array(profile.dice).keys()];
    this.badges = [badges[0] ? badgeCalled(badges[0]) : null, badges[1] ? badgeCalled(badges[1]) : null];
    this.position = { scores: [0, 0], farkles: [0, 0], wentFirst: true, stake: 0, hand, faces: [], ...typed };
  }

  async type(thrown = '') {
    const { profile, badges } = this;
    const judge = judgeWith(profile, null);
    const position = advisorPositionSchema.parse({ ...this.position, faces: thrown ? faces(thrown) : [] });
    return (this.answer = await adviceOn(
      { profile, sets: [null, null], badges, position },
      {
        hint: async (state) => hintFor(judge, state),
        chances: async (state) => ({ exact: false, chances: chancesIn(judge, state) }),
      },
    ));
  }

  play(action?: string) {
    const rank = action ? this.answer.hint!.choices.findIndex((choice) => choice.action === action) : 0;
    expect(rank, action).toBeGreaterThanOrEqual(0);
    return (this.position = this.answer.next[rank]!);
  }
}

test('it follows a rescue through to the bank, and counts the use', async () => {
  const match = new Following(BADGES, ['gold-fortune', 'gold-doppelganger'], { stake: 2000, hand: [4, 5] });
  expect((await match.type('23')).hint!.choices[0]).toMatchObject({ action: 'Throw both dice again', badge: true });
  expect(match.play('Throw the 3 again')).toMatchObject({ uses: [0, 3], followed: { lying: [2, null] } });
  await match.type('1');
  expect(match.play('Bank 2,100')).toMatchObject({ scores: [2100, 0], uses: [0, 3], stake: 0 });
  expect((await match.type('223346')).outcome).toBe('A Farkle: the turn is lost.');
});

test('a die that is turned leaves a throw to decide on at once', async () => {
  const match = new Following(BADGES, ['gold-transmutation']);
  await match.type('111234');
  match.play('Turn the 2 to a 1');
  expect((await match.type()).hint!.choices[0]).toMatchObject({ action: 'Bank 2,000' });
});

test('a seventh face is the extra die, which stays in the hand', async () => {
  const match = new Following(BADGES, ['tin-might']);
  await match.type('1223466');
  expect(match.play('Throw 6 dice')).toMatchObject({ stake: 100, hand: [1, 2, 3, 4, 5, 6], uses: [0, 0] });
  expect((await match.type('223341')).hint!.choices[0]!.dice).toEqual([6]);
  await expect(new Following(BADGES, ['tin-might'], { uses: [0, 0] }).type('1223466')).rejects.toThrow(/6 dice, not 7/);
});

test('with no set chosen a seat throws ordinary dice', async () => {
  const match = new Following(shippedProfile('devils-tavern'));
  expect((await match.type('111111')).faces).toEqual([1, 1, 1, 1, 1, 1]);
  await expect(match.type('11111D')).rejects.toThrow(/Head/);
});

test('it weighs an offer, and a full throw turns it down', async () => {
  const match = new Following(profileWith({ turn: { piggyback: {} } }), [], { offer: { dice: 3, stake: 2000 } });
  expect((await match.type('123346')).hint!.choices[0]).toMatchObject({ stake: 100 });
  await match.type();
  expect(match.play()).toMatchObject({ stake: 2000, hand: [0, 1, 2] });
  await match.type('123');
  expect(match.play('Bank 2,100').offer).toBeUndefined();
});

test('it remembers the triple that dice may join, and the throw that it makes void', async () => {
  const joining = new Following(profileWith({ scoring: { addOn: 'extend' } }));
  await joining.type('444236');
  joining.play('Throw 3 dice');
  expect((await joining.type('423')).hint!.choices[0]).toMatchObject({ stake: 800 });

  const clearing = new Following(profileWith({ turn: { afterTriple: 'clear' } }));
  await clearing.type('444236');
  clearing.play('Throw 3 dice');
  expect((await clearing.type('412')).outcome).toMatch(/void/);
  expect(clearing.play()).toMatchObject({ stake: 400, hand: [3, 4, 5] });
});

test('a Farkle in a last turn ends the match, as does the last round', async () => {
  const last = new Following(shippedProfile('boxed'), [], { scores: [9000, 10_000] });
  expect(await last.type('223346')).toMatchObject({ win: 0, exact: true });
  last.play();
  await expect(last.type()).rejects.toThrow('You have lost the match.');

  const rounds = profileWith({ end: { mode: 'rounds', rounds: 3 } });
  const match = new Following(rounds, [], { scores: [500, 550], round: 3, wentFirst: false });
  await match.type('123346');
  expect(match.play()).toMatchObject({ scores: [600, 550], won: 1 });
});

test('it asks only for what the rules and the badges need', () => {
  const fields = (...ids: [string, string]) =>
    fieldsOf({ profile: BADGES, badges: [badgeCalled(ids[0]), badgeCalled(ids[1])] });
  expect(fields('gold-might', 'gold-headstart')).toMatchObject({
    mostUses: [3, 0],
    startScores: [0, 1000],
    extraDie: true,
  });
  expect(fields('gold-might', 'gold-defence')).toMatchObject({
    mostUses: [0, 0],
    cancelled: [true, false],
    extraDie: false,
  });
  expect(fieldsOf({ profile: shippedProfile('ten-turns') })).toMatchObject({ target: null, rounds: 10, order: true });
});
