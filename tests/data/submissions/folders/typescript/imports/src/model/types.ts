export type Size = number;

export interface Table {
  known: Size[];
}
