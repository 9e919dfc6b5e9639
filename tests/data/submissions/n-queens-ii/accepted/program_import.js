import { createInterface } from "node:readline";

function count(free, left, right) {
  let total = free ? 0 : 1;
  for (let open = free & ~(left | right); open; open &= open - 1) {
    const bit = open & -open;
    total += count(free ^ bit, (left | bit) << 1, (right | bit) >> 1);
  }
  return total;
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(count((1 << Number(line)) - 1, 0, 0));
}
