import { make, type Made } from './make.ts';
import type { Recipe } from './recipes.ts';
import { serveJobs } from './serveJobs.ts';

serveJobs<Recipe[], Made[]>(
  (recipes, onProgress) =>
    recipes.map((recipe, done) => {
      onProgress(done / recipes.length);
      return make(recipe, (fraction) => onProgress((done + fraction) / recipes.length));
    }),
  (results) => results.map(({ field }) => field.heights.buffer),
);
