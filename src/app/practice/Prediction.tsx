import type { Moment } from '../../terrain/moment.ts';
export default function Prediction(_props: { moment: Moment }): null {
  return null;
}
