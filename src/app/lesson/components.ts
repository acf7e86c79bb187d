import { Practice } from '../practice/Practice.tsx';
import { ViewLink } from '../ViewLink.tsx';
import { Excerpt } from './Excerpt.tsx';
import { Figure, Figures, HalvingTable, ScaleTable } from './figures.tsx';
import { OfflineCopy } from './OfflineCopy.tsx';
import { Maps, OnPaper } from './OnPaper.tsx';
import { Contents, Section } from './Section.tsx';
import { SectionControls } from './SectionControls.tsx';
import { Term } from './Term.tsx';
import { Try } from './Try.tsx';

/** All that the MDX may use. */
export const TEACHING_COMPONENTS = {
  Contents,
  Controls: SectionControls,
  Excerpt,
  Figure,
  Figures,
  HalvingTable,
  Maps,
  OfflineCopy,
  OnPaper,
  Practice,
  ScaleTable,
  Section,
  Term,
  Try,
  ViewLink,
};
