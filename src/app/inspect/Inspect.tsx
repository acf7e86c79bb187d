export default function Inspect(): null {
  return null;
}
