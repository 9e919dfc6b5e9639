function totalNQueens(n) {
  console.log("before the crash");
  return [][n].length;
}
