export default function Worksheet(): null {
  return null;
}
