// @vitest-environment jsdom
import { fireEvent, render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { Scrubber } from '../../../src/panels/formula/Scrubber.tsx';

const scrubber = (value: number) => (
  <Scrubber label="Height" value={value} unit={1} onChange={() => {}} onDragging={() => {}}>
    {String(value)}
  </Scrubber>
);

test('refused text says why, and gives way to the next number', () => {
  const { rerender } = render(scrubber(3));
  fireEvent.keyDown(screen.getByRole('spinbutton'), { key: '-' });
  fireEvent.blur(screen.getByRole('textbox'));
  expect(screen.getByRole('alert').textContent).toContain('must be a number');
  rerender(scrubber(4));
  expect(screen.queryByRole('textbox')).toBeNull();
  expect(screen.queryByRole('alert')).toBeNull();
});
