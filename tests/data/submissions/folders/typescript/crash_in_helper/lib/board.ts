export function count(n: any): number {
  return n.rows.length;
}
