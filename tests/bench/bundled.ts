import { execFileSync } from 'node:child_process';

/** Built in another process: the bundler's heap would slow every garbage collection in this one. */
export function bundled<Module>(entry: string): Promise<Module> {
  const script = `
    import { build } from 'vite';
    const lib = { entry: '${entry}', formats: ['es'] };
    const [{ output }] = await build({
      configFile: false, logLevel: 'silent', build: { write: false, lib },
    });
    process.stdout.write(output[0].code);`;
  const cwd = new URL('../..', import.meta.url);
  const code = execFileSync(process.execPath, ['--input-type=module', '--eval', script], {
    cwd,
    maxBuffer: Infinity,
  });
  return import(`data:text/javascript;base64,${code.toString('base64')}`);
}
