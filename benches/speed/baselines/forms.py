"""Writes expected.json again, shuffled, in three forms: once right, and once with every board wrong."""

import json
import random
from pathlib import Path

right: list[list[str]] = json.loads(Path("expected.json").read_text())
random.Random(13).shuffle(right)
wrong = [[board[1], board[0], *board[2:]] for board in right]
for name, boards in [("right", right), ("wrong", wrong)]:
    Path(f"{name}.json").write_text(json.dumps(boards, separators=(",", ":")))
    Path(f"{name}.printed").write_text(str(boards))
    Path(f"{name}.grids").write_text("\n\n".join("\n".join(board) for board in boards))
