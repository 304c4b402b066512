import type { Badge } from '../../../shared/model/badge';
import type { Die } from '../../../shared/model/dice';
import type { Rating } from '../../../shared/model/diceBox';
import type { Profile } from '../../../shared/model/profile';
import { serveTasks } from '../../workers/serveTasks';
import { createRater, type Rater } from './rater';

let latest: { rules: string; rate: Rater } | undefined;

interface Asked {
  profile: Profile;
  sets: readonly (readonly Die[])[];
  badge?: Badge | null;
  toBeat?: number;
}

const tasks = {
  rate({ profile, sets, badge = null, toBeat }: Asked): Rating[] {
    const rules = JSON.stringify([profile, badge]);
    if (latest?.rules !== rules) latest = { rules, rate: createRater(profile, badge) };
    const { rate } = latest;
    return sets.map((set) => rate(set, toBeat));
  },
};

export type RateTasks = typeof tasks;

serveTasks(tasks);
