import { size, known } from "../größe.cjs";
const one = require("../driver.js");

export default (n) => known[size(n)] * one;
