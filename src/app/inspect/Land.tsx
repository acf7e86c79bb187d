export default function Land(): null {
  return null;
}
