<!-- @component A screen's keys. They rest while a dialog, a menu or a text field has the focus. -->
<script lang="ts" module>
  /** By `shortcutName`, such as `h`, `space` or `mod+z`. */
  export type KeyActions = Record<string, (() => unknown) | undefined>;
</script>

<script lang="ts">
  import { shortcutName } from './keys';
  import { controlOf, isSecondKey } from './secondPress';

  interface Props {
    actions: KeyActions;
    /** The keys that may be held down, or tapped again and again. */
    repeating?: readonly string[];
  }

  const { actions, repeating = [] }: Props = $props();

  const TAKES_ALL_KEYS =
    'dialog, [role=menu], textarea, select, input:not([type=checkbox], [type=radio], [type=range])';

  /** A control that was reached by Tab keeps Space and Enter. This one was clicked or has done its job, and does not. */
  let spent: Element | undefined;

  function onkeydown(event: KeyboardEvent): void {
    const { target } = event;
    const key = shortcutName(event);
    if (key === 'tab') spent = undefined;
    if (!key || event.defaultPrevented || !(target instanceof Element) || target.closest(TAKES_ALL_KEYS)) return;
    const control = controlOf(event);
    if ((key === 'space' || key === 'enter') && control && control !== spent && !control.matches(':disabled')) return;
    const action = actions[key];
    if (!action) return;
    event.preventDefault();
    if (isSecondKey(event) && !repeating.includes(key)) return;
    // Space and Enter are the screen's again, even after a Tab.
    if (key !== '?') target.closest('main')?.focus({ preventScroll: true });
    action();
  }

  function onpointerdown(event: PointerEvent): void {
    if (!(event.target as Element).closest('dialog')) spent = controlOf(event);
  }

  /** A control within `data-hands-back` gives Space and Enter back once it has been used by keyboard too. */
  function onclick(event: MouseEvent): void {
    const control = controlOf(event);
    if (control?.closest('[data-hands-back]')) spent = control;
  }
</script>

<svelte:window {onkeydown} {onpointerdown} {onclick} />
