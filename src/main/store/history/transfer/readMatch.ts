import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Profile } from '../../../../shared/model/profile';
import { writtenProfile } from '../../../../shared/model/profileFormat';
import { Refusal, type Problem } from '../../../../shared/model/result';
import { readLenientJson } from '../../../formats/json/readLenientJson';
import { replay } from '../../../game/match/replay';
import { packMatch, type PackedMatch } from '../pack';
import { blame } from '../soundness';
import { exportedMatchSchema, fromExported, type ExportedMatch } from './format';
import type { Piece } from './splitter';

const PROFILES_KEPT = 64;

const apartFromProfile = exportedMatchSchema.extend({ profile: z.unknown() });

/** Rules that have passed, by their JSON. Checking and compiling them costs more than the rest of a match. */
const profiles = new LRUCache<string, Profile>({ max: PROFILES_KEPT });

/** The quick way, for a match that is just as the app wrote it, under rules met before. */
function readUntouched(text: string): ExportedMatch | undefined {
  try {
    const value: unknown = JSON.parse(text);
    // JSON.parse alone would pass over a repeated key, or read 1.500 as 1.5.
    const match = JSON.stringify(value) === text ? apartFromProfile.safeParse(value).data : undefined;
    const profile = match && profiles.get(JSON.stringify(match.profile));
    return profile && { ...match, profile };
  } catch {
    return undefined;
  }
}

function readEdited({ text, line }: Piece, refuse: (problem: Problem, line: number) => never): ExportedMatch {
  const read = readLenientJson(text, exportedMatchSchema, '');
  if (!read.ok) {
    const [first = { ...read.error, line: 1 }] = read.error.problems;
    return refuse(first, line + first.line - 1);
  }
  const json = JSON.stringify(writtenProfile(read.value.profile));
  const profile = profiles.get(json) ?? read.value.profile;
  profiles.set(json, profile);
  return { ...read.value, profile };
}

/** Checks one match of an export, and replays it through the engine. `number` counts from 1. */
export function readMatch(piece: Piece, number: number, fileName: string): PackedMatch {
  function refuse({ code, message }: Problem, line: number): never {
    throw new Refusal(code, `${fileName}, line ${line}, match ${number}: ${message}`);
  }
  const match = fromExported(readUntouched(piece.text) ?? readEdited(piece, refuse));
  const played = replay(match.setup, match.log);
  if (played.ok) return packMatch(match, played.value, match.note);
  return refuse({ code: played.error.code, message: `${blame(match)}. ${played.error.message}` }, piece.line);
}
