import { examine } from './examine.ts';
import { serveJobs } from './serveJobs.ts';

serveJobs(examine, ({ field }) => [field.heights.buffer]);
