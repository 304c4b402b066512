import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import type { Client } from '../../../src/main/host/caller';
import { openHost } from '../../../src/main/host/host';
import { apiOver, type FarkleApi } from '../../../src/shared/protocol/api';

/** A real host on a fresh data folder. The test fails unless `errors`, its log, is empty at the end. */
export function freshHost(env: NodeJS.ProcessEnv = { FARKLE_HOUSE_SEED: '1' }) {
  const folder = mkdtempSync(join(tmpdir(), 'farkle-host-'));
  const errors: unknown[] = [];
  const host = openHost({ folder, env, logError: (_during, error) => errors.push(error) });
  onTestFinished(async () => {
    await host.close();
    rmSync(folder, { recursive: true, force: true });
    expect(errors).toEqual([]);
  });

  /** Joins the host, and gives the API that the preload gives a page. */
  function connect(client: Omit<Client, 'send'> = {}): FarkleApi & { leave(): void } {
    const listeners = new Set<{ channel: string; listener: (payload: unknown) => void }>();
    const caller = host.join({
      ...client,
      send: (channel, payload) => listeners.forEach((one) => one.channel === channel && one.listener(payload)),
    });
    const api = apiOver(
      (channel, input) => host.dispatch(channel, input, caller),
      (channel, listener) => {
        const one = { channel, listener };
        listeners.add(one);
        return () => void listeners.delete(one);
      },
    );
    return { ...api, leave: () => host.leave(caller) };
  }

  return { host, folder, connect, errors };
}
