import { graphOf } from '../../game/turn/graph';
import type { TurnRules } from '../../game/turn/rules';
import type { TurnGraph } from '../../game/turn/turnGraph';
import { endless, keepsToWeigh, mostRounds } from '../turn/shortcuts';
import { Finishing } from './finishing';
import { Pace } from './pace';

/** All that the estimate knows of one seat's dice and badge. Each part is worked out when it is first needed. */
export class Form {
  readonly pace: Pace;
  private finishing: Finishing | undefined;
  private gaining: Finishing | undefined;

  constructor({ profile, set, badge }: TurnRules) {
    this.pace = new Pace({ profile, set, badge });
  }

  get toTarget(): Finishing {
    return (this.finishing ??= new Finishing(this.pace, this.pace.rules.profile));
  }

  /** To any number of points, in the rounds of the match. */
  get toGain(): Finishing {
    const { profile } = this.pace.rules;
    return (this.gaining ??= new Finishing(this.pace, endless(profile), { mostTurns: mostRounds(profile) }));
  }
}

const forms = new WeakMap<TurnGraph, Form>();

export function formOf(rules: TurnRules): Form {
  const graph = graphOf(rules, keepsToWeigh(rules.profile));
  let form = forms.get(graph);
  if (!form) forms.set(graph, (form = new Form(rules)));
  return form;
}
