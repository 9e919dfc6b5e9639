const { lookUp } = require("./lib");
const one = require("./driver");

module.exports = { totalNQueens: (n) => lookUp(n) * one };
