const OPENS_NOTE = '[data-term], .stack-left > *, .prose [data-role]:not(.formula *, svg *)';

function noteOn(role: string): void {
  if (document.body.dataset.noted !== role) document.body.dataset.noted = role;
}

/** Pointing at, tapping or focusing anything with a role lights up its twins. See roles.css. */
export function connectHighlight(): void {
  const light = ({ target }: Event): void => {
    const role = (target as Element).closest?.<HTMLElement>('[data-role]')?.dataset.role ?? '';
    if (document.body.dataset.lit !== role) document.body.dataset.lit = role;
    // A term's note opens from its label, its symbol or its name in the prose, but not from a handle.
    const term = (target as Element).closest?.<HTMLElement>(OPENS_NOTE);
    noteOn(term?.dataset.role ?? '');
  };
  document.addEventListener('pointerover', (event) => {
    // What a drag passes over is not being pointed at.
    if (event.pointerType !== 'mouse' || event.buttons === 0) light(event);
  });
  document.addEventListener('focusin', light);
  document.addEventListener('keydown', ({ key }) => key === 'Escape' && noteOn(''));
}
