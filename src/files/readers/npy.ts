import { parse, type NpyArray } from 'npyjs';
import { checkSides } from '../limits.ts';
import type { Rectangle } from './rectangle.ts';
import { notAHeight, parseHeight } from './text/cells.ts';

const ADVICE = 'Save one grid of real numbers, as in numpy.save(name, heights.astype(float)).';

/** A NumPy array of two dimensions, or a flat one that folds into a square. */
export function readNpy(bytes: Uint8Array): Rectangle {
  const { data, shape, dtype, fortranOrder } = parseChecked(bytes);
  const values = data as Float64Array | BigInt64Array;
  const sides = shape.filter((side) => side !== 1);
  const [rows, columns] = sides.length === 1 ? Array(2).fill(Math.sqrt(sides[0])) : sides;
  if (!/^[fiu]/.test(dtype) || sides.length > 2 || !Number.isInteger(rows)) {
    throw new Error(
      `This .npy file holds ${dtype} values in the shape (${shape.join(', ')}). ${ADVICE}`,
    );
  }
  checkSides(columns, rows);
  if (values.length !== rows * columns) {
    throw new Error(
      `This .npy file is damaged: its data does not match its shape of ${rows} × ${columns}.`,
    );
  }
  const grid: Rectangle = { columns, rows, heights: new Float64Array(values.length), notices: [] };
  if (dtype === 'f2') grid.lossy = '16-bit floats';
  for (let at = 0; at < values.length; at++) {
    const [x, y] = [at % columns, Math.floor(at / columns)];
    const value = Number(values[fortranOrder && sides.length > 1 ? x * rows + y : at]);
    grid.heights[at] = parseHeight(value);
    if (Number.isNaN(grid.heights[at]))
      grid.unset ??= notAHeight(`x = ${x}, y = ${y}`, String(value));
  }
  return grid;
}

function parseChecked(bytes: Uint8Array): NpyArray {
  try {
    // A copy, since the bytes may be a view into a larger buffer.
    return parse(new Uint8Array(bytes).buffer);
  } catch {
    throw new Error(
      `This .npy file is damaged, or holds values of an unusual kind, such as objects or big-endian numbers. ${ADVICE}`,
    );
  }
}
