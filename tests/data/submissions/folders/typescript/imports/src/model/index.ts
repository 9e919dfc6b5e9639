export { Size, Table } from "./types.ts";
export const one: number = 1;
