import { parentPort } from 'node:worker_threads';
import type { Profile } from '../../../shared/profile';
import { consequencesOf } from './consequences';

parentPort?.on('message', (profile: Profile) => parentPort?.postMessage(consequencesOf(profile)));
