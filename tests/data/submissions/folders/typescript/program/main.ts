import * as fs from "fs";
import count = require("./driver");

console.log(count(Number(fs.readFileSync(0, "utf8"))));
