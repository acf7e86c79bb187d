export const ARROWS: Record<string, { x: number; y: number } | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function hasModifier(event: Pick<KeyboardEvent, 'ctrlKey' | 'metaKey' | 'altKey'>): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

/** Whether a click on a link asks for another tab or window, which is the browser's to open. */
export function opensElsewhere(
  click: Parameters<typeof hasModifier>[0] & { shiftKey: boolean },
): boolean {
  return hasModifier(click) || click.shiftKey;
}

/** How far each key moves a number. */
export const UNITS_BY_KEY: Record<string, number | undefined> = {
  ArrowUp: 1,
  ArrowDown: -1,
  PageUp: 10,
  PageDown: -10,
};
