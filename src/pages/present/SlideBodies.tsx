import type { CSSProperties, ReactElement } from 'react';
import { Tokens } from '../../panels/code/Tokens.tsx';
import { useFigureState } from '../../stage/useFigure.ts';
import { writeWithoutSlide } from '../../state/link.ts';
import { LocalOnly } from '../../ui/LocalOnly.tsx';
import { QrCode } from '../../ui/QrCode.tsx';
import { Caption } from './Caption.tsx';
import type { PlacedSlide } from './lecture.ts';
import { listChanged } from './slideFigure.ts';

/** A text slide. The more it has to say, the smaller it is set, so that it always fits. */
export function Lines({ lines, isCode }: { lines: string[]; isCode?: boolean }): ReactElement {
  const lengths = lines.map((line) => line.replace(/\\[a-z]+/gi, '').length);
  const style = {
    '--lines': lines.length,
    '--letters': lengths.reduce((sum, length) => sum + length, 0),
    '--longest': Math.max(1, ...lengths),
  } as CSSProperties;
  return (
    <div className="slide-lines" style={style}>
      {isCode ? (
        <div className="slide-code" translate="no">
          {lines.map((line, at) => (
            <p key={at}>
              <Tokens tokens={[{ text: line }]} />
            </p>
          ))}
        </div>
      ) : (
        <ul>
          {lines.map((line, at) => (
            <li key={at} data-indented={/^\s+\S/.test(line) || undefined}>
              {line.trim() && <Caption text={line.trim()} />}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

/** The lesson for the room's phones, with the teacher's figure if they have changed it. */
export function Invitation({ slide }: { slide: PlacedSlide }): ReactElement {
  const query = useFigureState(({ layers, settings }) =>
    listChanged(layers, slide).length > 0
      ? writeWithoutSlide({ ...settings, view: 'lesson' })
      : '?view=lesson',
  );
  const { href, host, pathname } = new URL(query, location.href);
  return (
    <div className="slide-share">
      <QrCode text={href} />
      <a href={href} translate="no">
        {host + pathname.replace(/\/$/, '')}
      </a>
      <LocalOnly />
    </div>
  );
}
