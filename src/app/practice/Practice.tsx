export function Practice(_props: { kinds: string[] }): null {
  return null;
}
