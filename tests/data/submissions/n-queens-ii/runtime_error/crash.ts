export function totalNQueens(n: number): number {
  console.log("before the crash");
  return ([] as string[])[n].length;
}
