import { useMemo, type ReactElement } from 'react';
import javascript from '../../content/listing.js?listing';
import python from '../../content/listing.py?listing';
import javascriptParts from '../../content/listingParts.js?listing';
import pythonParts from '../../content/listingParts.py?listing';
import { Code } from '../panels/code/Code.tsx';
import { applyRules } from '../panels/code/listing.ts';
import { findDeparture, writeProgram } from '../panels/code/program.ts';
import { hasSteps, type GeneratedTerrain, type Terrain } from '../state/terrain.ts';
import type { Snapshot } from '../terrain/snapshot.ts';
import { CopyButton } from '../ui/CopyButton.tsx';
import { Control } from './controls/Control.tsx';
import { useSetting } from './useFigure.ts';

const SOURCES = { javascript: [javascript, javascriptParts], python: [python, pythonParts] };

interface Props<Kind> {
  terrain: Kind;
  snapshot: Snapshot;
}

function RunningCode({ terrain, snapshot }: Props<GeneratedTerrain>): ReactElement {
  const language = useSetting('language');
  const [plain, parts] = SOURCES[language];
  const params = { ...terrain.spec.params, draws: terrain.draws };
  const { edges, method } = terrain.spec.params;
  const listing = useMemo(
    () => applyRules(plain, parts, { edges, method }),
    [plain, parts, edges, method],
  );
  const departure = findDeparture(params);
  return (
    <Code listing={listing} snapshot={snapshot}>
      <Control name="language" />
      <CopyButton text={() => writeProgram(language, listing, parts, params)}>Copy code</CopyButton>
      {departure && <p>{departure}</p>}
    </Code>
  );
}

export default function LiveCode({ terrain, snapshot }: Props<Terrain>): ReactElement {
  return terrain.kind === 'generated' && hasSteps(terrain) ? (
    <RunningCode terrain={terrain} snapshot={snapshot} />
  ) : (
    <p className="stand-in">
      The listing covers diamond-square and midpoint displacement. Choose either to see it run.
    </p>
  );
}
