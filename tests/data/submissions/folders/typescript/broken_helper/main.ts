import totalNQueens from "./board";
