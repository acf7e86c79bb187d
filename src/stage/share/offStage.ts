import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type { Box } from '../../ui/useBox.ts';

/** Shows `content` to `read` alone: in the light theme, and at a size that owes nothing to the window. */
export async function renderOffStage<Result>(
  content: ReactNode,
  { width, height, em }: Box,
  read: (holder: HTMLElement) => Result | Promise<Result>,
): Promise<Result> {
  const place = Object.assign(document.createElement('div'), {
    className: 'off-stage',
    inert: true,
    translate: false,
  });
  const holder = document.createElement('div');
  holder.style.cssText = `width: ${width}px; height: ${height}px; font-size: ${em}px`;
  document.body.appendChild(place).append(holder);
  const root = createRoot(holder);
  try {
    flushSync(() => root.render(content));
    return await read(holder);
  } finally {
    root.unmount();
    place.remove();
  }
}
