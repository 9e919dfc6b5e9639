import { totalNQueens } from "./my lib/größe.js";
