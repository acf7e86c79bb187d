declare module '*.js?listing' {
  /** Highlighted at build time, so that no highlighter ships. */
  const listing: import('./Tokens.tsx').Listing;
  export default listing;
}
