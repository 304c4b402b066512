import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { LOOPBACK } from '../../../src/main/lan/networks';
import { servePhones, type PhonesOptions } from '../../../src/main/lan/phones';
import { shippedProfile } from '../../../src/main/store/shippedProfiles';
import { orRefuse } from '../../../src/shared/model/result';
import type { MatchPlan } from '../../../src/shared/protocol/channels/match';
import { freshHost } from '../host/support';
import { TestGuest } from './guest';

/** A real host with a match of Ann and Ben, which listens on the loopback address once it is asked to. */
export async function hostWithPhones(
  plan: Partial<MatchPlan> = {},
  env?: NodeJS.ProcessEnv,
  more: Partial<PhonesOptions> = {},
) {
  const { host, folder, connect, errors } = freshHost(env);
  const pages = join(folder, 'pages');
  mkdirSync(join(pages, 'assets'), { recursive: true });
  writeFileSync(join(pages, 'index.html'), 'The page');
  const logError = (_during: string, error: unknown) => void errors.push(error);
  const serve = () => servePhones(host, { folder, pages, networks: () => [LOOPBACK], port: 0, logError, ...more });
  let stop = serve();
  onTestFinished(() => stop());
  const api = connect();
  const seats = [{ name: 'Ann' }, { name: 'Ben' }];
  const { id } = orRefuse(
    await api.match.start({ kind: 'virtual', profile: shippedProfile('tavern'), seats, ...plan }),
  );

  /** Nothing is left of the invitation but its file. */
  async function restart() {
    await stop();
    stop = serve();
  }
  return { api, id, folder, errors, restart };
}

/** The same, with phones invited. */
export async function gameNight(...args: Parameters<typeof hostWithPhones>) {
  const night = await hostWithPhones(...args);
  const invitation = orRefuse(await night.api.phones.invite({ id: night.id }));
  const { address } = invitation;
  const secret = new URL(invitation.link).hash.slice(1);

  async function guest(player?: string) {
    const joined = await TestGuest.join(address, { secret });
    if (player) {
      orRefuse(await night.api.phones.seat({ guest: joined.you.number, player }));
      await joined.until(() => joined.you.plays);
    }
    return joined;
  }
  return { ...night, invitation, address, secret, guest };
}

export const refused = (code: string) => ({ ok: false, error: { code } });
