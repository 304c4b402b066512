import { fail, type Result } from '../../../shared/model/result';
import type { MatchView } from '../../../shared/model/view';
import { firstSeats } from './seats';
import { api } from '../../shell/api.svelte';
import { settings } from '../../shell/settings.svelte';

const PROFILE_ID = 'tavern';

/** Whoever last played alone against the computer plays again, under the tavern rules. */
export async function startQuickMatch(): Promise<Result<MatchView>> {
  const profiles = await api.profiles.list();
  if (!profiles.ok) return profiles;
  const rules = profiles.value.find(({ id }) => id === PROFILE_ID)?.rules;
  if (!rules?.ok) return fail('no-tavern', 'The tavern rules are missing. Choose others under New match.');
  const [person, ...others] = settings.lastPlan?.seats.filter(({ opponent, members }) => !opponent && !members) ?? [];
  const seats = firstSeats(others.length === 0 ? person?.name : undefined);
  return api.match.start({
    kind: 'virtual',
    profileId: PROFILE_ID,
    profile: rules.value.profile,
    seats,
    remember: false,
  });
}
