from . import state
from .search import (
    count,  # the search
)
from queens.state import seen

if __name__ == "__main__":
    print(count(int(input())))
    assert seen is state.seen and seen
