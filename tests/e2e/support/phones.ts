import { chromium, expect, type Browser, type Page } from '@playwright/test';
import type { App } from './app';

export const BROWSER = process.env.FARKLE_HOUSE_BROWSER;

/** A real browser that can reach the loopback address and no other. */
export function launchBrowser(): Promise<Browser> {
  const args = ['--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];
  return chromium.launch({ executablePath: BROWSER, args, timeout: 120_000 });
}

/** A small phone, held upright. Its errors count as the app's. */
export async function newPhone(browser: Browser, app: App): Promise<Page> {
  const context = await browser.newContext({
    viewport: { width: 360, height: 640 },
    isMobile: true,
    hasTouch: true,
    deviceScaleFactor: 2,
    reducedMotion: 'reduce',
  });
  context.setDefaultTimeout(45_000);
  context.on('weberror', (error) => app.errors.push(error.error().stack ?? error.error().message));
  // A line that is down is no fault of the page.
  context.on(
    'console',
    (said) => said.type() === 'error' && !said.text().startsWith('WebSocket') && app.errors.push(said.text()),
  );
  // Unlike the loopback address, one on a network is no secure context.
  await context.addInitScript(() => Reflect.deleteProperty(Crypto.prototype, 'randomUUID'));
  return context.newPage();
}

/** Presses "Invite phones", and gives what the dialog shows. */
export async function invite({ page }: App): Promise<{ link: string; address: string; code: string }> {
  await page.getByRole('button', { name: 'Invite phones' }).click();
  const [address, code] = [await page.getByTestId('address').innerText(), await page.getByTestId('code').innerText()];
  expect(address).toMatch(/^127\.0\.0\.1:\d+$/);
  const read = await page.evaluate(() => window.farkle.phones.read());
  return { address, code, link: (read.ok && read.value?.link) || '' };
}

export async function takeSeat(phone: Page, app: App, name: string): Promise<void> {
  await phone.getByRole('button', { name: 'Ask for a seat' }).tap();
  await phone.getByRole('dialog').getByRole('button', { name }).tap();
  await app.page.getByRole('button', { name: 'Give the seat' }).click();
  await expect(phone.getByTestId('guest')).toContainText(name);
}
