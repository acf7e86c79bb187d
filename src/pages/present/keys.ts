import { createStore } from 'zustand/vanilla';
import { whereabouts } from '../../state/address.ts';
import type { Way } from '../../state/stepping.ts';
import { hasModifier } from '../../ui/keys.ts';

export const isBlank = createStore<boolean>(() => false);

const WAYS: Record<string, Way | undefined> = {
  PageDown: 1,
  ArrowRight: 1,
  ArrowDown: 1,
  ' ': 1,
  PageUp: -1,
  ArrowLeft: -1,
  ArrowUp: -1,
  'Shift+ ': -1,
};
const BLANKING_KEYS = ['.', 'b', 'B'];

/** Whether Tab put the focus where it is: the sign of someone who works the page by keyboard. */
let hasTabbed = false;

function belongsToControl({ key, target }: KeyboardEvent): boolean {
  const control = target as Element;
  if (key.startsWith('Page')) return false;
  const isTyping = key.length === 1 || key === 'ArrowLeft' || key === 'ArrowRight';
  if (isTyping && control.matches('input[type=text], textarea')) return true;
  // A click never gives a picture the focus, so its reader has chosen to steer it by the arrows.
  if (key.startsWith('Arrow') && control.matches('[role=application]')) return true;
  // Enter presses a button, but a switch or a slider has no other keys than these.
  return hasTabbed && !BLANKING_KEYS.includes(key) && control.matches('input, select, [tabindex]');
}

function actionFor({ key, shiftKey, repeat }: KeyboardEvent): (() => void) | null {
  // Clickers send F5 or Shift+F5 to start a show.
  if (key === 'F5')
    return () => void (document.fullscreenEnabled && document.documentElement.requestFullscreen());
  if (BLANKING_KEYS.includes(key))
    return () => isBlank.setState((blank) => (repeat ? blank : !blank));
  const way = WAYS[(shiftKey ? 'Shift+' : '') + key];
  if (!way && key !== 'Escape') return null;
  if (isBlank.getState()) return () => isBlank.setState(false);
  if (!way) return null;
  // A click waits for the code that plays it. If that never loads, the page says so.
  return () =>
    void import('./clicker.ts').then(
      ({ click, pressArrow }) => (key.startsWith('Arrow') ? pressArrow : click)(way),
      () => {},
    );
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.key === 'Tab') hasTabbed = true;
  if (whereabouts.getState().view !== 'present' || hasModifier(event)) return;
  const action = actionFor(event);
  if (!action || (event.key !== 'F5' && !isBlank.getState() && belongsToControl(event))) return;
  hasTabbed = false;
  event.preventDefault();
  event.stopPropagation();
  action();
}

/** Listens from the start, and ahead of whatever has the focus. */
export function connectClicker(): void {
  window.addEventListener('keydown', onKeyDown, { capture: true });
  window.addEventListener('pointerdown', () => (hasTabbed = false), { capture: true });
}
