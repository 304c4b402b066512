import type { Die } from '../../../shared/model/dice';
import type { Rating } from '../../../shared/model/diceBox';
import type { Profile } from '../../../shared/model/profile';
import { serveTasks } from '../../workers/serveTasks';
import { createRater, type Rater } from './rater';

let latest: { rules: string; rate: Rater } | undefined;

const tasks = {
  rate({ profile, sets }: { profile: Profile; sets: readonly (readonly Die[])[] }): Rating[] {
    const rules = JSON.stringify(profile);
    if (latest?.rules !== rules) latest = { rules, rate: createRater(profile) };
    return sets.map(latest.rate);
  },
};

export type RateTasks = typeof tasks;

serveTasks(tasks);
