import { Refusal } from '../../shared/model/result';
import type { Jobs } from '../workers/jobs';

export interface FileKind {
  /** Such as "Dice sets". */
  name: string;
  /** Without the dot, the usual one first. */
  extensions: readonly [string, ...string[]];
}

/** What the host may ask of the computer that a caller sits at. */
export interface Desktop {
  /** None if the user cancels. */
  chooseFiles(choice: { title: string; kind: FileKind; many?: boolean }): Promise<string[]>;
  /** Null if the user cancels. They have agreed to replace a file of the very name that comes back. */
  chooseSavePath(choice: { title: string; kind: FileKind; fileName: string }): Promise<string | null>;
  /** False if no program could open it. */
  openFolder(path: string): Promise<boolean>;
  readClipboard(): Promise<string>;
  writeClipboard(text: string): Promise<void>;
  /** Prints the caller's screen. False if the user cancels. */
  print(): Promise<boolean>;
  screenAsPdf(): Promise<Uint8Array>;
  /** Left out, it switches. */
  setFullScreen(on?: boolean): void;
  keepAwake(on: boolean): void;
  openScoreboard(matchId: string): void;
  compactAdvisor: { open(onChange: (open: boolean) => void): void; close(): void; isOpen(): boolean };
}

/** Whoever joins the host: a window of the app, or a test. */
export interface Client {
  /** Delivers a notice. */
  send(channel: string, payload: unknown): void;
  /** The seats that it plays in a match. Left out, it plays every person's seat. */
  seatsIn?(matchId: string): readonly number[];
  desktop?: Desktop;
}

/** Who is asking. */
export interface Caller extends Client {
  /** They end when it leaves. */
  jobs: Jobs;
}

export function desktopOf({ desktop }: Caller): Desktop {
  if (!desktop) throw new Refusal('no-desktop', 'That can be done only at the computer that runs the app.');
  return desktop;
}
