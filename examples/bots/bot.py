"""A greedy Adjacency bot: it takes the cell that captures most.

boardlet match adjacency --first 'exec:python3 bot.py' --second random
"""

import sys


def choose(position: str) -> str:
    """A position is its rows from the top, then the side to move: __OO/__OO/XX__/XX__ X."""
    board, side = position.split()
    rows = reversed(board.split("/"))
    marks = {(x, y): mark for y, row in enumerate(rows, 1) for x, mark in enumerate(row, 1)}
    opponent = "O" if side == "X" else "X"

    def captures(cell: tuple[int, int]) -> int:
        around = [(cell[0] + dx, cell[1] + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
        return sum(marks.get(other) == opponent for other in around)

    column, row = max((cell for cell in marks if marks[cell] == "_"), key=captures)
    return f"{column},{row}"


for line in sys.stdin:
    print(choose(line), flush=True)
