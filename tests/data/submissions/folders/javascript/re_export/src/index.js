export * from "../lib/solution.js";
