import { findCurrentFigure, whereabouts } from '../state/address.ts';
import type { Figure } from '../state/figure.ts';
import { figureAt } from '../state/figures.ts';
import { hasTimeline } from '../state/stepping.ts';
import { hasModifier } from '../ui/keys.ts';

export const KEY_HELP_ID = 'key-help';

type Action = (figure: Figure) => void;

const STEPPING_KEYS: Record<string, Action | undefined> = {
  ArrowRight: ({ move }) => move(1),
  ArrowLeft: ({ move }) => move(-1),
  'Shift+ArrowRight': ({ move }) => move(1, 'phase'),
  'Shift+ArrowLeft': ({ move }) => move(-1, 'phase'),
  'Shift+ArrowUp': ({ move }) => move(1, 'iteration'),
  'Shift+ArrowDown': ({ move }) => move(-1, 'iteration'),
  'Shift+Home': ({ seek }) => seek(0),
  'Shift+End': ({ seek }) => seek(Infinity),
};

/** Elements that have their own use for the arrow keys. */
const OWN_KEYS = 'input:not([type=checkbox], [type=range]), textarea';
const OWN_ARROWS = 'input[type=range], select';

/** The figure that has the focus, unless the reader has scrolled away from it: then the one in view. */
function findFigure(target: Element): Figure {
  const section = target.closest('.lesson > section');
  const { top, bottom } = target.getBoundingClientRect();
  return section && bottom > 0 && top < innerHeight
    ? figureAt({ view: whereabouts.getState().view, section: section.id || null })
    : findCurrentFigure();
}

function onKeyDown(event: KeyboardEvent): void {
  const target = event.target as Element;
  if (event.defaultPrevented || target.closest(OWN_KEYS)) return;
  if (event.key === 'z' && (event.ctrlKey || event.metaKey)) return findFigure(target).undo();
  if (hasModifier(event) || target.closest(OWN_ARROWS)) return;
  if (event.key === '?') return void document.getElementById(KEY_HELP_ID)?.togglePopover();

  // Beside the prose, the space bar scrolls unless a figure has the focus.
  const plays =
    event.key === ' ' &&
    !target.closest('button, a, summary, input') &&
    (whereabouts.getState().view !== 'lesson' || target.closest('.stage'));
  const action: Action | undefined = plays
    ? ({ togglePlay }) => togglePlay()
    : STEPPING_KEYS[(event.shiftKey ? 'Shift+' : '') + event.key];
  const figure = action && findFigure(target);
  if (!action || !figure || !hasTimeline(figure.getState().settings)) return;
  event.preventDefault();
  if (!(plays && event.repeat)) action(figure);
}

export function connectKeys(): void {
  window.addEventListener('keydown', onKeyDown);
}
