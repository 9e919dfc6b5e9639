import json
import sys
from pathlib import Path


def fault(nums, target, right, given):
    """Why `given` is wrong, or None. It has the problem's return type, but may hold any values."""
    if not given:
        return "there is such a pair" if right else None
    if len(given) != 2 or given[0] == given[1]:
        return "give two different positions"
    if not all(0 <= position < len(nums) for position in given):
        return "a position is outside the list"
    total = nums[given[0]] + nums[given[1]]
    return None if total == target else f"these numbers add up to {total}"


input_file, answer_file, feedback = map(Path, sys.argv[1:])
inputs = json.loads(input_file.read_bytes())
message = fault(**inputs, right=json.loads(answer_file.read_bytes()), given=json.load(sys.stdin.buffer))
if message:
    (feedback / "teammessage.txt").write_text(message, encoding="utf-8")
sys.exit(43 if message else 42)
