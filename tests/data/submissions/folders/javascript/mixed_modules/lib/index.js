export { default as lookUp } from "./look up.mjs";
