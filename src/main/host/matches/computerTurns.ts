import { pauseAt } from '../../../shared/model/pace';
import { Refusal } from '../../../shared/model/result';
import type { MatchView } from '../../../shared/model/view';
import type { MatchStep } from '../../../shared/protocol/channels/match';
import type { Caller } from '../caller';
import { problemOf } from '../handler';
import { notifier } from '../notices';
import type { Services } from '../services';
import { viewOfMatch } from './matches';
import { computersMove } from './moves';

interface Watched {
  watchers: Map<Caller, { reducedMotion: boolean }>;
  view: MatchView;
  timer?: NodeJS.Timeout;
}

type Needs = Pick<Services, 'matches' | 'settings' | 'chance' | 'judgeThread' | 'logError'>;

/** Plays the computer's turns a throw or a keep at a time, for as long as somebody is watching the match. */
export class ComputerTurns {
  readonly #watched = new Map<string, Watched>();
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Until `signal` is aborted. Gives the match as it stands. */
  watch(id: string, caller: Caller, reducedMotion: boolean, signal: AbortSignal): MatchView {
    const view = viewOfMatch(this.#needs.matches.open(id));
    const watched: Watched = this.#watched.get(id) ?? { watchers: new Map(), view };
    this.#watched.set(id, watched);
    watched.watchers.set(caller, { reducedMotion });
    signal.addEventListener('abort', () => {
      watched.watchers.delete(caller);
      if (watched.watchers.size > 0) return;
      clearTimeout(watched.timer);
      this.#watched.delete(id);
    });
    // One more watcher must not start the pause again.
    if (watched.watchers.size === 1) this.#schedule(watched);
    else this.follow(view);
    return view;
  }

  /** Call it with every newer view of any match. */
  follow(view: MatchView): void {
    const watched = this.#watched.get(view.id);
    if (!watched || watched.view.step === view.step) return;
    watched.view = view;
    this.#schedule(watched);
  }

  /** Starts every pause again, at the speed that is now set. */
  repace(): void {
    for (const watched of this.#watched.values()) this.#schedule(watched);
  }

  /** One move, at once. A solve that it starts is the caller's. */
  async advance(at: MatchStep, caller: Caller, stillWanted = (): boolean => true): Promise<MatchView> {
    const { matches, chance, judgeThread } = this.#needs;
    const event = await computersMove(matches.at(at), chance.thrower, judgeThread.workingFor(caller.jobs));
    if (!stillWanted()) throw new Refusal('stale', 'Nobody is watching the match now.');
    return matches.append(at.id, at.step, [event]);
  }

  #schedule(watched: Watched): void {
    clearTimeout(watched.timer);
    const { view, watchers } = watched;
    if (view.kind !== 'virtual' || !view.turn || !view.seats[view.turn.seat]?.opponent) return;
    const reducedMotion = watchers.values().every((watcher) => watcher.reducedMotion);
    const pause = pauseAt({ speed: this.#needs.settings.read().speed, reducedMotion }, view);
    watched.timer = setTimeout(() => void this.#move(watched), pause);
  }

  async #move(watched: Watched): Promise<void> {
    const { view, watchers } = watched;
    const [first] = watchers.keys();
    try {
      if (first) await this.advance(view, first, () => watchers.size > 0);
    } catch (error) {
      // Somebody hurried the computer along, or resigned, while it was thinking.
      if (watched.view !== view || watchers.size === 0) return;
      const problem = problemOf(error, (cause) => this.#needs.logError("playing the computer's turn", cause));
      notifier(watchers.keys())('match', 'onStalled', { id: view.id, problem });
    }
  }
}
