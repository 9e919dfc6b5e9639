const _ = require("lodash");

const totalNQueens = (n) => _.range(n).length;
