enum Piece {
  None, // an empty square
  Queen = None + 1,
  Name = "queen, white",
}

class Table {
  constructor(protected readonly known: number[]) {}
}

class Scaled extends Table {
  constructor(
    known: number[],
    private factor = Piece.Queen,
  ) {
    super(known);
  }

  at(n: number): number {
    return Piece[1] === "Queen" ? this.known[n] * this.factor : -1;
  }
}

export default (n: number): number => new Scaled([1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596]).at(n);
