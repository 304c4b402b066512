import { MAX_TURN_POINTS } from '../../../shared/model/scorer';

/** A turn's points as they are keyed in: combinations and numbers, added up. */
export class TypedSum {
  private added = $state.raw<number[]>([]);
  private digits = $state('');

  get parts(): number[] {
    return this.digits === '' ? this.added : [...this.added, Number(this.digits)];
  }

  get points(): number {
    return this.parts.reduce((sum, part) => sum + part, 0);
  }

  get empty(): boolean {
    return this.parts.length === 0;
  }

  type(digits: string): void {
    const typed = Number(this.digits + digits);
    if (typed <= MAX_TURN_POINTS) this.digits = String(typed);
  }

  /** Ends the number being typed, and adds a combination if one is given. */
  add(points: number = 0): void {
    this.added = [...this.parts, points].filter((part) => part > 0);
    this.digits = '';
  }

  /** Takes back the last digit, or else the last part. */
  erase(): void {
    if (this.digits === '') this.added = this.added.slice(0, -1);
    else this.digits = this.digits.slice(0, -1);
  }

  clear(): void {
    this.added = [];
    this.digits = '';
  }
}
