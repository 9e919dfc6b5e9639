export function count(n) {
  return n +;
}
