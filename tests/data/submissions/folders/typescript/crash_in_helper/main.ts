export { count as totalNQueens } from "./lib/board";
