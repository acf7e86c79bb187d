import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { KEY_HELP_ID } from '../stage/keys.ts';
import { whereabouts } from '../state/address.ts';
import { Popover } from '../ui/Popover.tsx';

const CLICKER = [
  ['Page Down, Space', 'On with the class'],
  ['Page Up', 'Back in the class'],
  ['Arrows', 'The same, or one point once you have stepped'],
  ['F5', 'Full screen'],
  ['B or .', 'Blank the screen'],
];
/** In Present, the clicker has these. */
const TAKEN = ['→ ←', 'Space'];
const KEYS = [
  ['→ ←', 'Next or previous point'],
  ['Shift + → ←', 'Next or previous phase'],
  ['Shift + ↑ ↓', 'Next or previous iteration'],
  ['Shift + Home, End', 'The corners, or the finished map'],
  ['Space', 'Play or pause, in a figure'],
  ['Arrows, Enter', 'In the grid: choose a point'],
  ['↑ ↓, Enter', 'On a dotted number: change it, or type it'],
  ['Ctrl + Z', 'Undo'],
  ['?', 'This list'],
];

export function KeyHelp(): ReactElement {
  const keys =
    useStore(whereabouts, ({ view }) => view) === 'present'
      ? [...CLICKER, ...KEYS.filter(([key]) => !TAKEN.includes(key))]
      : KEYS;
  return (
    <Popover id={KEY_HELP_ID} title="Keys">
      <dl className="keys">
        {keys.map(([key, action]) => (
          <div key={key}>
            <dt>{key}</dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
    </Popover>
  );
}
