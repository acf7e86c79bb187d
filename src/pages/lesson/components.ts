import { Equation, Part } from '../../panels/formula/Equation.tsx';
import { Controls } from '../../stage/controls/Control.tsx';
import { ViewLink } from '../../stage/ViewLink.tsx';
import { Practice } from '../exercises/Practice.tsx';
import * as facts from './facts.ts';
import { Growth } from './Growth.tsx';
import { InText, SpareRoom } from './InText.tsx';
import { OfflineCopy } from './OfflineCopy.tsx';
import { Pseudocode } from './Pseudocode.tsx';
import { Fence, HalvingTable } from './sizes.tsx';
import { Term } from './Term.tsx';
import { Try } from './Try.tsx';
import { WhichIsMagnified } from './WhichIsMagnified.tsx';

/** All that a section may use. */
export const TEACHING_COMPONENTS = {
  ...facts,
  Controls,
  Equation,
  Fence,
  Growth,
  HalvingTable,
  InText,
  OfflineCopy,
  Part,
  Practice,
  Pseudocode,
  SpareRoom,
  Term,
  Try,
  ViewLink,
  WhichIsMagnified,
};
