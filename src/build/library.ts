import { bundle, type BundledFile } from './bundle.ts';

/**
 * The library, with what it uses of others inside, so that the package depends on none. It takes
 * their builds for the browser, which ask nothing of Node and so run anywhere.
 */
export function bundleLibrary(): Promise<BundledFile[]> {
  return bundle({
    build: {
      lib: { entry: 'src/index.ts', formats: ['es'] },
      minify: false,
      rolldownOptions: {
        output: {
          // With `sideEffects` in package.json, a user's bundler drops each file that it does not need.
          preserveModules: true,
          preserveModulesRoot: 'src',
          // Installers and bundlers give a folder named node_modules a meaning of its own.
          entryFileNames: ({ name }) => `${name.replaceAll('node_modules', 'vendor')}.js`,
        },
      },
    },
  });
}

/** The command, as one file for Node. */
export function bundleCommand(): Promise<BundledFile[]> {
  return bundle({
    ssr: { noExternal: true },
    build: { ssr: true, rolldownOptions: { input: { cli: 'src/cli/main.ts' } } },
  });
}
