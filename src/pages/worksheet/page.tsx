import type { Page } from '../../state/registry.ts';
import { lazyPart } from '../../ui/lazyPart.tsx';
import { Plain } from '../Plain.tsx';

const Worksheet = lazyPart('the worksheet', () => import('./Worksheet.tsx'));

export const worksheetPage: Page = {
  title: 'Worksheet',
  Component: ({ nav }) => (
    <Plain title="Worksheet" nav={nav}>
      <Worksheet />
    </Plain>
  ),
  lacksFigure: true,
};
