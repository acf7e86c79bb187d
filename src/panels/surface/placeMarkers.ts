import type { Layout } from './markerLayout.ts';

/** Writing an SVG attribute costs a layout, even when its value stays the same. */
function set(element: Element, name: string, value: string): void {
  if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** Moves the elements of `Markers` to their places, and hides those that have none. */
export function placeMarkers(svg: SVGSVGElement, layout: Layout): void {
  for (const group of svg.children) {
    const marker = layout[group.getAttribute('data-marker') ?? ''];
    const display = marker ? 'inline' : 'none';
    if (group.getAttribute('display') === 'none' && !marker) continue;
    const { path = '', at = { x: 0, y: 0 }, text = '', opacity = 1 } = marker ?? {};
    set(group, 'display', display);
    set(group, 'opacity', String(opacity));
    set(group, 'transform', `translate(${at.x} ${at.y})`);
    for (const child of group.children) {
      if (child.tagName === 'path') set(child, 'd', path);
      if (child.tagName === 'text' && child.textContent !== text) child.textContent = text;
    }
  }
}
