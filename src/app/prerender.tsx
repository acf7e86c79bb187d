import { prerender } from 'react-dom/static';
import { App } from './App.tsx';

/** The opening page as HTML, with its lazy parts already in place. */
export async function renderPage(): Promise<string> {
  const { prelude } = await prerender(<App />, { progressiveChunkSize: Infinity });
  return new Response(prelude).text();
}
