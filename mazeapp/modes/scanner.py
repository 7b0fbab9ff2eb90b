"""Reading judge text piece by piece, however it is spread over lines, with errors that name the line."""

import re
from collections.abc import Mapping

import numpy as np

from mazeapp.errors import MazeError, quoted
from mazeapp.language import plural, tr
from mazeapp.maze import Cell, Grid, check_size, check_totals, frozen

_WORD = re.compile(r"[^ ]+")
_UNKNOWN = 255


class Alphabet:
    """Turns a row of letters into the numbers that they stand for."""

    def __init__(self, letters: Mapping[str, int], *, any_case: bool) -> None:
        self._letters, self._table = letters, bytearray([_UNKNOWN]) * 256
        for letter, value in letters.items():
            for spelling in (letter.lower(), letter.upper()) if any_case else (letter,):
                self._table[ord(spelling)] = value

    def values(self, row: str, line: int | None = None) -> bytes:
        values = row.encode("ascii", "replace").translate(self._table)
        if (stray := values.find(_UNKNOWN)) >= 0:
            cause = tr(
                "cell {column} is {letter}, which is none of {letters}",
                column=stray + 1,
                letter=quoted(row[stray]),
                letters=" ".join(self._letters),
            )
            raise MazeError(cause, line)
        return values


class Scanner:
    """`lines` are already cleaned: their only white space is the plain space."""

    def __init__(self, lines: list[str], first: int = 0) -> None:
        self._lines = lines
        self._index, self._column, self._indent = first, 0, 0
        self._row_lines: list[int] = []
        self._cells = 0

    @property
    def line(self) -> int:
        return min(self._index + 1, len(self._lines))

    def rest_of_line(self) -> str:
        """The start of what comes next, past blank lines; empty at the end of the text."""
        while self._index < len(self._lines):
            if word := _WORD.search(self._lines[self._index], self._column):
                if not self._column:
                    self._indent = word.start()
                self._column = word.start()
                return self._lines[self._index][self._column : self._column + 80].rstrip()
            self._index, self._column = self._index + 1, 0
        return ""

    def numbers(self, count: int, what: str) -> list[int]:
        found = self.rest_of_line()
        if not found:
            raise MazeError(tr("the text ends where {what} should be", what=what), self.line)
        words = [self._word() for _ in range(count)]
        if not all(word.isascii() and word.isdigit() and len(word) <= 18 for word in words):
            raise MazeError(tr("expected {what}, but found {found}", what=what, found=quoted(found)), self.line)
        return [int(word) for word in words]

    def grid(self, rows: int, columns: int, letters: Mapping[str, int]) -> Grid:
        """The next rows, with each letter, in either case, turned into its number."""
        check_size(rows, columns, self.line)
        self._cells += rows * columns
        check_totals(0, self._cells, self.line)
        alphabet = Alphabet(letters, any_case=True)
        self._row_lines, cells = [], bytearray()
        for row in range(rows):
            if not self.rest_of_line():
                raise MazeError(tr("the text ends after {row} of the {rows} rows", row=row, rows=rows), self.line)
            text = self._row(columns)
            if len(text) != columns:
                cause = plural(
                    len(text),
                    "row {row} of {rows} has {n} cell, not {columns}: {text}",
                    "row {row} of {rows} has {n} cells, not {columns}: {text}",
                    row=row + 1,
                    rows=rows,
                    columns=columns,
                    text=quoted(text),
                )
                raise MazeError(cause, self.line)
            cells += alphabet.values(text, self.line)
            self._row_lines.append(self.line)
        return np.frombuffer(cells, np.uint8).reshape(rows, columns)

    def marked_grid(
        self, rows: int, columns: int, letters: Mapping[str, int], ends: str
    ) -> tuple[Grid, Cell | None, Cell | None]:
        """A grid in which the two letters of `ends` stand for the start and the goal, on floor."""
        grid = self.grid(rows, columns, {**letters, ends[0]: 100, ends[1]: 101})
        start, goal = self._take(grid, 100, ends[0]), self._take(grid, 101, ends[1])
        return frozen(grid), start, goal

    def _take(self, grid: Grid, value: int, letter: str) -> Cell | None:
        places = [divmod(int(index), grid.shape[1]) for index in np.flatnonzero(grid == value)[:2]]
        if len(places) > 1:
            raise stands_twice(letter, *((self._row_lines[row], column + 1) for row, column in places))
        for place in places:
            grid[place] = 0
        return places[0] if places else None

    def _word(self) -> str:
        word = _WORD.search(self._lines[self._index], self._column)
        if word is None:
            return ""
        self._column = word.end()
        return word[0]

    def _row(self, columns: int) -> str:
        line, begin = self._lines[self._index], self._column
        text = self._word()
        if len(text) == columns:
            return text
        # With spaces between its cells, a row that starts a line is that whole line.
        if begin == self._indent:
            self._column = len(line)
            return line.replace(" ", "")
        if len(text) == 1:
            text += "".join(self._word() for _ in range(columns - 1))
        return text


def stands_twice(letter: str, first: tuple[int, int], second: tuple[int, int]) -> MazeError:
    """Each place is a line and a cell's number in it."""
    cause = tr(
        "{letter} stands twice: line {line}, cell {cell} and line {other_line}, cell {other_cell}",
        letter=quoted(letter),
        line=first[0],
        cell=first[1],
        other_line=second[0],
        other_cell=second[1],
    )
    return MazeError(cause, second[0])
