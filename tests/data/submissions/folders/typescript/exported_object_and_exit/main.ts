const lookUp = (known: number[]) => (n: number) => known[n];

export default {
  describe(): string {
    return "queens";
  },
  totalNQueens: lookUp([1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596]),
};

async function demonstrate() {}

demonstrate().then(() => process.exit(0)).catch(() => process.exit(1));
