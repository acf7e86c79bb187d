import type { ReactElement } from 'react';
import { Tokens } from '../../panels/code/Tokens.tsx';
import pseudocode from '../../../content/pseudocode.txt?raw';

export function Pseudocode(): ReactElement {
  return (
    <pre translate="no">
      <Tokens tokens={[{ text: pseudocode.trimEnd() }]} />
    </pre>
  );
}
