import { range } from "lodash";

const totalNQueens = (n: number) => range(n).length;
