import { groups } from 'd3-array';
import type { ReactElement, ReactNode } from 'react';
import { stepWorking } from '../exercises/kinds/fill.ts';
import type { Sheet } from '../exercises/sheet.ts';
import { writeLink } from '../../state/link.ts';
import type { Step } from '../../terrain/step.ts';
import { formatNumber } from '../../text/numbers.ts';
import { QrCode } from '../../ui/QrCode.tsx';
import { SheetGrid } from '../exercises/SheetGrid.tsx';
import { workOnPaper } from './working.ts';

function Page(props: { title: string; sheet: Sheet; children: ReactNode }): ReactElement {
  return (
    <section className="page" aria-label={props.title}>
      <header className="row">
        <h2>{props.title}</h2>
        <span className="quiet">{`Fractal Terrain · seed ${props.sheet.settings.seed}`}</span>
      </header>
      {props.children}
    </section>
  );
}

/** One numbered line for each box, phase by phase. */
function Lines({ sheet, line }: { sheet: Sheet; line?: (step: Step) => string }): ReactElement {
  const phases = groups(
    sheet.steps,
    ({ iteration, phase }) => `Iteration ${iteration}, ${phase} phase`,
  );
  return (
    <div className="page-lines">
      {phases.map(([title, steps]) => (
        <div key={title}>
          <h3>{title}</h3>
          <ol start={steps[0].index + 1}>
            {steps.map((step) => (
              <li key={step.index}>{line?.(step)}</li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}

export function QuestionPage({ sheet }: { sheet: Sheet }): ReactElement {
  // A teacher's own numbers need not divide evenly.
  const isWhole = workOnPaper(sheet).every(({ average, height }) =>
    [average, height].every((value) => /^−?\d+$/.test(formatNumber(value))),
  );
  return (
    <Page title="Diamond-square by hand" sheet={sheet}>
      <p className="page-name">
        <span>Name</span>
        <span>Date</span>
      </p>
      <div className="page-top">
        <SheetGrid sheet={sheet} />
        <div>
          <p>
            The four corners are given. Fill the other boxes in the order of their small numbers.
            Each shows its offset at the top right.
          </p>
          <p className="page-rule">height = average of parents + offset</p>
          <p>
            <b>Diamond step.</b> The parents of a centre are the four corners of its square.
          </p>
          <p>
            <b>Square step.</b> The parents of a side’s midpoint are its neighbours to the north,
            east, south and west. On the border there are three, so divide by&nbsp;3.
          </p>
          <p>
            Parents are two boxes away in iteration 1, and next door in iteration 2.{' '}
            <span>
              {isWhole ? 'Every height is a whole number.' : 'Round each average to two decimals.'}
            </span>
          </p>
        </div>
      </div>
      <Lines sheet={sheet} />
    </Page>
  );
}

export function KeyPage({ sheet: exact }: { sheet: Sheet }): ReactElement {
  const sheet = { ...exact, steps: workOnPaper(exact) };
  const isRounded = sheet.steps.some(
    ({ height }, at) => Math.abs(height - exact.steps[at].height) > 1e-6,
  );
  const link = new URL(writeLink(sheet.settings), location.href).href;
  return (
    <Page title="Answer key" sheet={sheet}>
      <div className="page-top">
        <SheetGrid sheet={sheet} inBox={({ height }) => <b>{formatNumber(height)}</b>} />
        <div className="page-link">
          <QrCode text={link} />
          <p>
            Step through this very sheet, and see it in 3D. Box&nbsp;1 is step&nbsp;1, and so on.
          </p>
          {isRounded && <p>The figure does not round, so a last digit may differ.</p>}
          <a href={link} translate="no">
            {link}
          </a>
        </div>
      </div>
      <Lines sheet={sheet} line={stepWorking} />
    </Page>
  );
}
