import { expect, type Page } from '@playwright/test';
import type { SeatSetup } from '../../../src/shared/model/match';
import type { FarkleApi } from '../../../src/shared/protocol/api';
import type { App } from './app';
import { Table } from './table';

declare const farkle: FarkleApi;

/** Starts a match of real dice without the new-match screen. */
export async function startScoring(
  app: App,
  names: (string | SeatSetup)[],
  rules = 'tabletop',
  changes: object = {},
): Promise<ScorePad> {
  await expect(app.page.getByRole('main')).toBeVisible();
  const id = await app.page.evaluate(
    async ({ names, rules, changes }) => {
      const listed = await farkle.profiles.list();
      const entry = listed.ok ? listed.value.find(({ id }) => id === rules) : undefined;
      if (!entry?.rules.ok) throw new Error(`No rules called ${rules}`);
      const seats = names.map((name) => (typeof name === 'string' ? { name } : name));
      const started = await farkle.match.start({
        kind: 'real',
        profile: { ...entry.rules.value.profile, ...changes },
        seats,
      });
      if (!started.ok) throw new Error(started.error.message);
      return started.value.id;
    },
    { names, rules, changes },
  );
  await app.go(`score/${id}`);
  await expect(app.page.getByRole('region', { name: 'Keypad' })).toBeVisible();
  return new ScorePad(app.page);
}

/** The keypad on screen. */
export class ScorePad {
  constructor(readonly page: Page) {}

  get id() {
    return this.page.url().split('/').at(-1)!;
  }

  get heading() {
    return this.page.getByRole('heading', { level: 1 });
  }

  get needs() {
    return this.page.getByTestId('needs');
  }

  get dialog() {
    return this.page.getByRole('dialog');
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Types as fast as it can: each number and Enter, or F. */
  async turns(...turns: (number | 'F')[]) {
    await this.page.keyboard.type(turns.map((turn) => (turn === 'F' ? 'f' : `${turn}\n`)).join(''));
  }

  async expectScores(scores: Record<string, string>) {
    for (const [name, score] of Object.entries(scores))
      await expect(new Table(this.page).score(name)).toHaveText(score);
  }
}
