import { LRUCache } from 'lru-cache';
import { graphOf } from '../../game/turn/graph';
import type { Stop } from '../../game/turn/phase';
import type { TurnRules } from '../../game/turn/rules';
import type { TurnGraph } from '../../game/turn/turnGraph';
import { endless, keepsToWeigh, mostRounds } from '../turn/shortcuts';
import { Finishing } from './finishing';
import { finishingBanks, followingOn, handedAfter, NOTHING_HANDED, usuallyHanded, type HandedTurn } from './handed';
import { Pace } from './pace';

/** All that the estimate knows of one seat's dice and badge. Each part is worked out when it is first needed. */
export class Form {
  readonly pace: Pace;
  /** From 0 to 1: how much a good turn spoils the next player's. */
  readonly hinders: number;
  readonly finishingBanks: readonly Stop[];
  private readonly handed: readonly HandedTurn[];
  private readonly byPoints = new LRUCache<number, HandedTurn['turn']>({ max: 4096 });
  private finishing: Finishing | undefined;
  private gaining: Finishing | undefined;

  constructor({ profile, set, badge }: TurnRules) {
    this.pace = new Pace({ profile, set, badge });
    this.finishingBanks = finishingBanks(this.pace);
    const handed = usuallyHanded(this.pace);
    this.hinders = Math.max(0, -followingOn(this.pace, handed));
    // Good players hand on little that helps, so to leave that out comes nearer than to count it.
    this.handed = this.hinders > 0 ? handed : NOTHING_HANDED;
  }

  /** What one of `finishingBanks` hands on with so many points, under rules where it does. */
  handedBy(points: number, bank: number = 0): HandedTurn['turn'] | null {
    const { pace, byPoints, finishingBanks } = this;
    const stop = finishingBanks[bank];
    if (!stop) return null;
    const key = points * finishingBanks.length + bank;
    if (!byPoints.has(key)) byPoints.set(key, handedAfter(pace, stop, points));
    return byPoints.get(key)!;
  }

  get toTarget(): Finishing {
    return (this.finishing ??= new Finishing(this.pace, this.pace.rules.profile, { handed: this.handed }));
  }

  /** To any number of points, in the rounds of the match. */
  get toGain(): Finishing {
    const { profile } = this.pace.rules;
    return (this.gaining ??= new Finishing(this.pace, endless(profile), {
      mostTurns: mostRounds(profile),
      handed: this.handed,
    }));
  }
}

const forms = new WeakMap<TurnGraph, Form>();

export function formOf(rules: TurnRules): Form {
  const graph = graphOf(rules, keepsToWeigh(rules.profile));
  let form = forms.get(graph);
  if (!form) forms.set(graph, (form = new Form(rules)));
  return form;
}
