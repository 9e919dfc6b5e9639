exports.totalNQueens = require("./board").count;
