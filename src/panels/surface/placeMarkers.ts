import type { Layout } from './markerLayout.ts';

/** Moves the elements of `Markers` to their places, and hides those that have none. */
export function placeMarkers(svg: SVGSVGElement, layout: Layout): void {
  for (const group of svg.children) {
    const marker = layout[group.getAttribute('data-marker') ?? ''];
    const display = marker ? 'inline' : 'none';
    if (group.getAttribute('display') === 'none' && !marker) continue;
    const { path = '', at = { x: 0, y: 0 }, text = '', opacity = 1 } = marker ?? {};
    group.setAttribute('display', display);
    group.setAttribute('opacity', String(opacity));
    group.setAttribute('transform', `translate(${at.x} ${at.y})`);
    for (const child of group.children) {
      if (child.tagName === 'path') child.setAttribute('d', path);
      if (child.tagName === 'text' && child.textContent !== text) child.textContent = text;
    }
  }
}
