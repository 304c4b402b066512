/**
 * For the whole window: a second click or key never acts twice, nor on what the first one brought up.
 * A control that is meant to be pressed again and again, or a group of them, says so with `data-repeats`.
 */
import { keyName } from './keys';
import { ClickRun, KeyRun, type Click } from './runs';

const BUTTONS = 'button, a[href], [role=button]';
const CONTROLS = `${BUTTONS}, input, select, summary`;
const REPEATING = '[data-repeats], [aria-pressed]';

const clicks = new ClickRun<Element>();
const keys = new KeyRun();
const secondKeys = new WeakSet<KeyboardEvent>();
let lastKeyTarget: Element | undefined;

/** The control that an event is for. A label stands for its input. */
export function controlOf({ target }: Event): Element | undefined {
  if (!(target instanceof Element)) return undefined;
  return target.closest(CONTROLS) ?? target.closest('label')?.control ?? undefined;
}

/** Whether the key is held down, or is Space or Enter tapped again at once. */
export function isSecondKey(event: KeyboardEvent): boolean {
  return secondKeys.has(event);
}

function repeats(control: Element): boolean {
  return !control.matches(BUTTONS) || control.closest(REPEATING) !== null;
}

function clickOn(control: Element, { detail, clientX, clientY }: MouseEvent): Click<Element> {
  return { control, count: detail, x: clientX, y: clientY, repeats: repeats(control) };
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A stray press must not move the focus either, as out of a dialog's first field. */
function onmousedown(event: MouseEvent): void {
  keys.end();
  if (event.detail < 2) clicks.end();
  const target = controlOf(event) ?? event.target;
  if (target instanceof Element && clicks.isStray(clickOn(target, event))) drop(event);
}

function onclick(event: MouseEvent): void {
  const control = controlOf(event);
  // A click that a key made has no count.
  if (!control || event.detail === 0) return;
  if (clicks.isStray(clickOn(control, event))) drop(event);
  else clicks.landed(control, control.getBoundingClientRect());
}

function onkeydown(event: KeyboardEvent): void {
  const key = keyName(event);
  const control = controlOf(event);
  const again = control === lastKeyTarget;
  lastKeyTarget = control;
  if (!keys.continuesWith(key, event.timeStamp) && !event.repeat) return;
  secondKeys.add(event);
  if (!control || (key !== 'enter' && key !== 'space')) return;

  const submits = key === 'enter' && control.matches('form input');
  const presses = control.matches(BUTTONS) && (again ? !repeats(control) : control.closest('dialog, [role=menu]'));
  if (submits || presses) drop(event);
}

export function guardSecondPresses(): void {
  addEventListener('mousedown', onmousedown, true);
  addEventListener('click', onclick, true);
  addEventListener('keydown', onkeydown, true);
  // Enter in a text field counts as input too, though it types nothing.
  addEventListener('beforeinput', ({ inputType }) => inputType === 'insertLineBreak' || keys.end(), true);
}
