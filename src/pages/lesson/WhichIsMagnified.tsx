import { memo, useState, type ReactElement } from 'react';
import { ReliefMap } from '../../panels/map/ReliefMap.tsx';
import { useFigure, useFigureState } from '../../stage/useFigure.ts';
import { measureRange } from '../../terrain/heightfield.ts';
import { findHalfwaySea } from '../../terrain/measure/boxes.ts';
import { generateWindow } from '../../terrain/window.ts';
import { Feedback } from '../../ui/Feedback.tsx';
import { useIsPrinting } from './PaperFigure.tsx';

const SIZE = 257;
/** Not the figure's own, whose whole map would give the answer away. */
const SEED = 192;
const MAPS = [
  { name: 'Left', level: 16, caption: 'Magnified 65,536 times' },
  { name: 'Right', level: 0, caption: 'The whole landscape' },
];

const Picture = memo(function Picture({ level }: { level: number }): ReactElement {
  const { roughness, amplitude } = useFigure().getInitialState().settings;
  const start = Math.round(0.16 * (SIZE - 1) * (2 ** level - 1));
  const params = { size: SIZE, roughness, amplitude, seed: SEED };
  const field = generateWindow(params, level, { x: start, y: start });
  const { low, high } = measureRange(field.heights);
  return <ReliefMap field={field} axis={{ low, high, sea: findHalfwaySea(field) }} />;
});

/** A question that nobody can answer by looking, which is the point. */
export function WhichIsMagnified(): ReactElement {
  const isAwake = useFigureState((state) => state.isAwake);
  const isPrinting = useIsPrinting();
  const [chosen, choose] = useState<(typeof MAPS)[number] | null>(null);
  const verdict = chosen && {
    tone: 'open' as const,
    says: `${chosen.level > 0 ? 'Yes, but could you be sure?' : 'It is the other one.'} Each is drawn half under water, and both have hills, bays and ragged coasts.`,
  };
  return (
    <div className="which-is-magnified" role="group" aria-label="Which map is magnified?">
      {MAPS.map((map) => (
        <button
          key={map.name}
          type="button"
          aria-pressed={map === chosen}
          onClick={() => choose(map)}
        >
          <span>{(isAwake || isPrinting) && <Picture level={map.level} />}</span>
          <span>{chosen ? map.caption : map.name}</span>
        </button>
      ))}
      <Feedback verdict={verdict} />
    </div>
  );
}
