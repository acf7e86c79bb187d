import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';

const PORT_TROUBLES: Record<string, string | undefined> = {
  EADDRINUSE: 'is in use',
  EACCES: 'needs more privileges',
};

/** Serves a folder on loopback, at the first of `ports` that can be had. */
export async function serve(folder: string, [port, ...others]: number[]): Promise<Server> {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Error(`There is no page in ${folder}. Build it with "npm run build".`);
  }
  // "dev" looks files up for each request, so a rebuild does not break a running server.
  const server = createServer(sirv(folder, { dev: true, etag: true }));
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
    return server;
  } catch (cause) {
    const trouble = PORT_TROUBLES[(cause as NodeJS.ErrnoException).code ?? ''];
    if (!trouble) throw cause;
    if (others.length > 0) return serve(folder, others);
    throw new Error(`Port ${port} ${trouble}. Choose another, or --port 0 for any.`, { cause });
  }
}
