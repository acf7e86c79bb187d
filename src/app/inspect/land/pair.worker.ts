import { serveJobs } from '../../../state/serveJobs.ts';
import { pairOf } from './pair.ts';

serveJobs(pairOf, ({ sides }) =>
  sides.flatMap(({ made, ponds }) => [made.field.heights.buffer, ponds.depths.buffer]),
);
