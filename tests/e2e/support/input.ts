import type { Locator, Page } from '@playwright/test';

/** A double click, with whatever the first click brings up already there for the second. */
export async function clickTwice(control: Locator, between: () => Promise<unknown>): Promise<void> {
  const { mouse } = control.page();
  await control.click();
  await between();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
}

interface Press {
  key: string;
  code: string;
  text?: string;
  windowsVirtualKeyCode?: number;
}

export const SPACE: Press = { key: ' ', code: 'Space', text: ' ', windowsVirtualKeyCode: 32 };
export const ENTER: Press = { key: 'Enter', code: 'Enter', text: '\r', windowsVirtualKeyCode: 13 };

/** A keyboard of any layout. Each press is stamped `afterMs` later than the last, however long the test took. */
export async function keyboardOf(page: Page): Promise<(press: Press, afterMs?: number) => Promise<void>> {
  const session = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  return async (press, afterMs = 100) => {
    timestamp += afterMs / 1000;
    for (const type of ['keyDown', 'keyUp'] as const) {
      await session.send('Input.dispatchKeyEvent', { type, timestamp, ...press });
    }
  };
}
