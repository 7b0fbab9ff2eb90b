"""A grid as rows of symbols."""

from collections.abc import Mapping

import numpy as np

from mazeapp.maze import DOG, ENDS, FLOOR, LAST_CODE, MONSTERS, WALL, Cell, Grid, Maze, ends_of

# Those of the .maze format, for the codes that every release has had.
LETTERS = {".": FLOOR, "#": WALL, "d": DOG, **{str(points): points for points in MONSTERS}}


def lettered(maze: Maze, letters: Mapping[str, int], end_letters: str = "") -> list[str]:
    marks = {cell: letter for end, letter in zip(ENDS, end_letters, strict=False) for cell in ends_of(maze, end)}
    return rows_of(maze.grid, letters, marks)


def rows_of(grid: Grid, symbols: Mapping[str, int], marks: Mapping[Cell, str], gap: str = "") -> list[str]:
    """`marks` take the place of their cells' symbols, and `gap` stands between the cells."""
    by_code = {code: symbol for symbol, code in reversed(list(symbols.items()))}
    if not gap and all(len(symbol) == 1 and symbol.isascii() for symbol in by_code.values()):
        table = bytes.maketrans(bytes(by_code), "".join(by_code.values()).encode())
        rows = [row.tobytes().translate(table).decode() for row in grid]
        for (row, column), mark in marks.items():
            rows[row] = rows[row][:column] + mark + rows[row][column + 1 :]
        return rows
    texts, by_row = np.array([by_code.get(code, "") for code in range(LAST_CODE + 1)], object), dict[int, list[Cell]]()
    for cell in marks:
        by_row.setdefault(cell[0], []).append(cell)

    def spelled(row: int) -> str:
        cells = texts[grid[row]].tolist()
        for cell in by_row.get(row, ()):
            cells[cell[1]] = marks[cell]
        return gap.join(cells)

    return [spelled(row) for row in range(len(grid))]
