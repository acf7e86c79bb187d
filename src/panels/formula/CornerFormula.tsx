import type { ReactElement } from 'react';
import { heightAt, type Heightfield } from '../../terrain/heightfield.ts';
import { DIRECTIONS } from '../../terrain/neighbours.ts';
import { cornerPoints } from '../../terrain/schedule.ts';
import type { HeightAxis } from '../../terrain/snapshot.ts';
import { chooseDecimals, formatPoint, relation, writtenTo } from '../../text/stepNumbers.ts';
import { chooseUnit, type Editor } from '../editor.ts';
import { roleOfParent } from '../roles.ts';
import { Board } from './Board.tsx';
import { ROW_WIDTH } from './detail.ts';
import { letter, number, type Equation, type Term } from './working.ts';

interface Props {
  field: Heightfield;
  axis: HeightAxis;
  editor?: Editor;
}

const PLACES = ['top left', 'top right', 'bottom right', 'bottom left'];
const NOTE = 'A corner of the map. Its height is given, not computed.';

/** What there is to say before the first step: four given heights. */
export function CornerFormula({ field, axis, editor }: Props): ReactElement {
  const points = cornerPoints(field.size);
  const values = points.map((point) => heightAt(field, point));
  const decimals = chooseDecimals(values, axis.high - axis.low);
  const corners = points.map((point, at): [Term, Equation] => {
    const { name } = DIRECTIONS.diamond[at];
    const role = roleOfParent(name);
    const height = writtenTo(values[at], decimals);
    const value = number(
      height.text,
      role,
      editor && {
        label: `Height of ${name}`,
        value: values[at],
        unit: chooseUnit(axis),
        onChange: (moved: number) => editor.setHeight(point, moved),
        onDragging: editor.setDragging,
      },
    );
    const [symbol, place] = [letter(name, role), `at ${formatPoint(point)}`];
    return [
      { role, symbols: [symbol, relation(height), value], label: PLACES[at], gloss: place },
      {
        name: symbol,
        numbers: value,
        relations: [relation(height), '='],
        gloss: `${PLACES[at]} corner, ${place}`,
        notes: [{ role, title: name, text: NOTE }],
      },
    ];
  });
  const working = {
    row: { from: ROW_WIDTH.offset, terms: corners.map(([term]) => term) },
    equations: corners.map(([, equation]) => equation),
  };
  return (
    <Board working={working} pictureHeight={2}>
      <p className="formula-hint">{`The four corners are given.${editor ? ' Drag one.' : ''}`}</p>
    </Board>
  );
}
