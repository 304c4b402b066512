import { expect, type Locator, type Page } from '@playwright/test';
import type { MatchPlan } from '../../../src/shared/protocol/channels/match';
import type { FarkleApi } from '../../../src/shared/protocol/api';
import type { Settings } from '../../../src/shared/model/settings';
import type { MatchView } from '../../../src/shared/model/view';
import type { App } from './app';

declare const farkle: FarkleApi;

export const STEADY = { name: 'Steady', opponent: 'steady' } as const;

interface MatchOptions {
  /** The id of a profile in the library. */
  rules?: string;
  /** A name stands for a person. */
  seats?: (string | MatchPlan['seats'][number])[];
  target?: number;
  speed?: Settings['speed'];
}

/** Starts a match without the new-match screen, and sits down at its table. */
export async function startMatch(app: App, options: MatchOptions = {}): Promise<Table> {
  const { rules = 'tavern', seats = ['Ann', STEADY], target, speed = 'instant' } = options;
  const plan = {
    seats: seats.map((seat) => (typeof seat === 'string' ? { name: seat } : seat)),
    ...(target && { target }),
  };
  await expect(app.page.getByRole('main')).toBeVisible();
  const id = await app.page.evaluate(
    async ({ rules, plan, speed }) => {
      await farkle.settings.change({ speed });
      const listed = await farkle.profiles.list();
      const entry = listed.ok ? listed.value.find(({ id }) => id === rules) : undefined;
      if (!entry?.rules.ok) throw new Error(`No rules called ${rules}`);
      const started = await farkle.match.start({ kind: 'virtual', profile: entry.rules.value.profile, ...plan });
      if (!started.ok) throw new Error(started.error.message);
      return started.value.id;
    },
    { rules, plan, speed },
  );
  await app.go(`match/${id}`);
  await expect(app.page.locator(`[data-match="${id}"]`)).toBeVisible();
  return new Table(app.page);
}

/** The table on screen, played as a person plays it. */
export class Table {
  readonly room: Locator;
  readonly heading: Locator;
  readonly throwButton: Locator;
  readonly bankButton: Locator;
  /** What the picked dice are worth, or why they cannot be kept. */
  readonly selection: Locator;
  /** The banner for a Farkle or hot dice. */
  readonly moment: Locator;
  readonly result: Locator;
  readonly sheet: Locator;

  constructor(readonly page: Page) {
    this.room = page.locator('[data-step]');
    this.heading = page.getByRole('region', { name: 'The table' }).getByRole('heading').first();
    this.throwButton = page.getByTestId('throw');
    this.bankButton = page.getByTestId('bank');
    this.selection = page.getByTestId('selection');
    this.moment = page.getByTestId('moment');
    this.result = page.getByRole('region', { name: 'Result' });
    this.sheet = page.getByRole('table', { name: 'Score sheet' });
  }

  /** By its place in the set, from 0. */
  die(place: number): Locator {
    return this.page.locator(`[data-die="${place}"]`);
  }

  plaque(name: string): Locator {
    const race = this.page.getByRole('list', { name: /^The race/ });
    return race.getByRole('listitem').filter({ has: this.page.getByText(name, { exact: true }) });
  }

  score(name: string): Locator {
    return this.plaque(name).locator('.score');
  }

  /** The faces in one place, in the order of the set: `115234`. */
  faces(place: 'table' | 'tray' = 'table'): Promise<string> {
    return this.page
      .locator(`[data-place="${place}"]`)
      .evaluateAll((dice) => dice.map((die) => die.getAttribute('data-face')).join(''));
  }

  /** The match as the main process has it. */
  view(): Promise<MatchView> {
    return this.page.evaluate(async () => {
      const opened = await farkle.match.open({ id: location.hash.split('/').at(-1)! });
      if (!opened.ok) throw new Error(opened.error.message);
      return opened.value;
    });
  }

  /** Clicks a die for each face, such as `11D`. */
  async pick(faces: string): Promise<void> {
    for (const face of faces) {
      const free = this.page.locator(`[data-place=table][data-face="${face}"][aria-pressed=false]`).first();
      const die = this.die(Number(await free.getAttribute('data-die')));
      await die.click();
      await expect(die).toHaveAttribute('aria-pressed', 'true');
    }
  }

  /** Keeps these faces, if any, and throws. */
  async throw(keep = ''): Promise<void> {
    await this.pick(keep);
    await this.moved(() => this.throwButton.click());
  }

  async bank(keep = ''): Promise<void> {
    await this.pick(keep);
    await this.moved(() => this.bankButton.click());
  }

  /** Does something that makes a move, and waits until the move is shown and the dice lie still. */
  async moved(act: () => Promise<void>): Promise<void> {
    const step = await this.room.getAttribute('data-step');
    await act();
    await expect(this.room).not.toHaveAttribute('data-step', step!);
    await expect(this.room).toHaveAttribute('data-rolling', 'false');
  }

  /** Plays every person's turns by keyboard: the best dice, banked as soon as the rules allow. */
  async playToEnd(): Promise<void> {
    for (let view = await this.view(); view.turn; view = await this.view()) {
      const { seat, keeps } = view.turn;
      if (view.seats[seat]!.opponent) {
        await expect.poll(async () => (await this.view()).step, { intervals: [50] }).toBeGreaterThan(view.step);
        continue;
      }
      await expect(this.room).toHaveAttribute('data-step', String(view.step));
      await this.page.keyboard.press('b');
      await this.page.keyboard.press(keeps[0]?.bank.barred === null ? 'Enter' : 'Space');
      await expect(this.room).not.toHaveAttribute('data-step', String(view.step));
    }
    await expect(this.result).toBeVisible();
  }
}
