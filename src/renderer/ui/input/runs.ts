/** A pause longer than this ends a run of taps. It is what most systems allow for a double click. */
export const RUN_GAP_MS = 500;

/** Tells a tap that merely carries on from the one before it from a fresh decision. */
export class KeyRun {
  #last: { key: string; at: number } | undefined;

  /** Whether this is Space or Enter again, with no pause and no other key between. `at` is when it was pressed. */
  continuesWith(key: string, at: number): boolean {
    const last = this.#last;
    this.#last = { key, at };
    return (key === 'space' || key === 'enter') && last?.key === key && at - last.at < RUN_GAP_MS;
  }

  end(): void {
    this.#last = undefined;
  }
}

interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Click<Control> {
  control: Control;
  /** 1 for a single click or tap, and more for those that follow it at once, as the system counts them. */
  count: number;
  x: number;
  y: number;
  /** Whether the control is meant to be pressed again and again. */
  repeats: boolean;
}

/** Tells the rest of a double click from a click that was aimed. */
export class ClickRun<Control> {
  #last: { control: Control; box: Box } | undefined;

  /** Whether the click fell where the last one did, on something new or on something that acts only once. */
  isStray({ control, count, x, y, repeats }: Click<Control>): boolean {
    if (count < 2 || !this.#last) return false;
    const { left, top, right, bottom } = this.#last.box;
    if (control === this.#last.control) return !repeats;
    return x >= left && x < right && y >= top && y < bottom;
  }

  /** A click was let through to the control that lay in `box`. */
  landed(control: Control, box: Box): void {
    this.#last = { control, box };
  }

  end(): void {
    this.#last = undefined;
  }
}
