export const totalNQueens = (n: number): number => n;
