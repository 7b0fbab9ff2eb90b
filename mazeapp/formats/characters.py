"""Drawings in characters, one to a cell."""

import math
import re
import textwrap
from collections.abc import Sequence
from itertools import groupby

from mazeapp.errors import MazeError
from mazeapp.formats import line_art, matrix
from mazeapp.formats.ends import named_ends
from mazeapp.formats.reading import Hints, NotAMaze, Reading
from mazeapp.formats.symbols import SURE_WALLS, Row, Table, add_table, refuse_if_wordy
from mazeapp.formats.text import is_caption, output_note
from mazeapp.language import tr
from mazeapp.maze import check_size, size_text

_SIZE = re.compile(r" *(?P<rows>[1-9]\d{0,17})(?: *[ ,;x×] *(?P<columns>[1-9]\d{0,17}))?[ ,;]*")


def read(lines: list[str], hints: Hints) -> Reading:
    reading = Reading(hints)
    rows, remarks = _body(lines, reading)
    size_line = rows[0].line
    size = _stated_size(rows)
    rows = rows[1:] if size else rows
    if size and not rows:
        raise MazeError(tr("the size is given, but no rows follow"), size_line)
    for block in [rows] if size else _separate_mazes(rows, reading):
        if not (cells := line_art.cells(block, reading)):
            refuse_if_wordy(block)
            cells = matrix.separated(block) or _drawn(block, size, reading)
        if not size and len(cells) == 1 and block[0].text.strip().isdigit():
            raise NotAMaze
        table = Table(cells)
        add_table(reading, table, named_ends(remarks, table.size, reading))
    found = reading.cases[0].size
    if size and not any(tuple(side * scale + scale - 1 for side in size) in (found, found[::-1]) for scale in (1, 2)):
        cause = tr(
            "the size is given as {stated}, but the rows make {found}",
            stated=size_text(size),
            found=size_text(found),
        )
        raise MazeError(cause, size_line)
    return reading


def _body(lines: list[str], reading: Reading) -> tuple[list[Row], str]:
    """The rows, and the remarks under them."""
    filled = [index for index, line in enumerate(lines) if line.strip(" ,;")]
    remarks = ""
    while filled and is_caption(lines[filled[-1]], lines[filled[-1] - 1] if filled[-1] else ""):
        remarks = f"{lines[filled[-1]][:200]} {remarks[:2000]}"
        reading.notes[:] = [output_note(filled.pop() + 1)]
    if not filled:
        raise NotAMaze
    first, last = filled[0], filled[-1]
    # Where floor is drawn as nothing, a row of nothing is floor: if it is as wide as the maze, and no wall parts them.
    while first and _is_open_row(lines[first - 1], lines[filled[0]], lines[filled[-1]]):
        first -= 1
    while last + 1 < len(lines) and _is_open_row(lines[last + 1], lines[filled[-1]], lines[filled[0]]):
        last += 1
    has_floor_symbol = any(symbol in line for line in lines[first : first + 50] for symbol in "0.Oo")
    rows = (Row(index + 1, lines[index]) for index in range(first, last + 1))
    return [row for row in rows if row.text.strip(",;") or (row.text and not has_floor_symbol)], remarks


def _is_open_row(line: str, nearest: str, farthest: str) -> bool:
    return line.isspace() and len(line) == len(nearest) == len(farthest) and " " in nearest


def _stated_size(rows: list[Row]) -> tuple[int, int] | None:
    stated = _SIZE.fullmatch(rows[0].text) if len(rows[0].text) < 60 else None
    if not stated:
        return None
    below = rows[1].text.strip() if len(rows) > 1 else ""
    size = int(stated["rows"]), int(stated["columns"] or stated["rows"])
    if not stated["columns"]:
        return size if size[0] == len(rows) - 1 and len(below) != len(stated["rows"]) else None
    if max(size) <= 3 and (_SIZE.fullmatch(below.replace("0", "1")) or not below):
        return None  # a matrix of two columns
    check_size(*size, rows[0].line)
    return size


def _separate_mazes(rows: list[Row], reading: Reading) -> list[list[Row]]:
    """Several mazes, where blank lines part blocks that differ in width or each have a start."""
    filled = [row for row in rows if row.text.strip()]
    runs = groupby(enumerate(filled), lambda pair: pair[1].line - pair[0])
    blocks = [[row for _, row in run] for _, run in runs]
    if len(blocks) < 2 or min(map(len, blocks)) < 3:
        return [rows]
    differ_in_width = len({len(block[0].text.strip()) for block in blocks}) > 1
    if differ_in_width or all(any(set(row.text) & set("SsAP") for row in block) for block in blocks):
        reading.notes.append(tr("Blank lines part the text into {count} mazes.", count=len(blocks)))
        return blocks
    reading.doubt(tr("The blank line after line {line} was skipped.", line=blocks[0][-1].line))
    return [rows]


def _drawn(rows: list[Row], size: tuple[int, int] | None, reading: Reading) -> list[Row]:
    """The rows without their indentation, and with the floor that trimming took off their ends."""
    filled = [row for row in rows if row.text.strip()]
    width = max(len(row.text.rstrip()) for row in filled)
    floors_are_spaces = (
        any(" " in row.text.strip() for row in filled) or _has_only_walls(filled) or rows[0].text.isspace()
    )
    if not floors_are_spaces:
        return [Row(row.line, row.text.strip()) for row in filled]
    rows = [row for row in rows if row.text.strip() or len(row.text) >= width]
    texts = textwrap.dedent("\n".join(row.text.rstrip() for row in rows)).split("\n")
    width = max(map(len, texts))
    if size and size[0] == len(rows):
        width = max(width, size[1])
    check_size(len(texts), width // 2 + 1, rows[0].line)
    short = [row.line for row, text in zip(rows, texts, strict=True) if len(row.text) < width and len(text) < width]
    if short:
        reading.doubt(tr("Line {line} is shorter than the others, and was filled up with floor.", line=short[0]))
    texts = [text.ljust(width) for text in texts]
    stride = math.gcd(*(found.start() for text in texts[:50] for found in re.finditer(r"[^ ]", text[:200])))
    is_spaced = stride > 1 and all(text[::stride].replace(" ", "") == text.replace(" ", "") for text in texts)
    if is_spaced and not (size and size[1] == width):
        texts = [text[::stride] for text in texts]
    elif not size and _is_double_width(texts):
        reading.notes.append(tr("Each cell is drawn two characters wide."))
        texts = [
            "".join(left if left != " " else right for left, right in zip(text[::2], text[1::2], strict=True))
            for text in texts
        ]
    return [Row(row.line, text) for row, text in zip(rows, texts, strict=True)]


def _has_only_walls(rows: Sequence[Row]) -> bool:
    """With no symbol for floor, spaces at the edges must be it."""
    is_ragged = len({len(row.text.strip()) for row in rows}) > 1
    return is_ragged and not any(row.text.strip(SURE_WALLS + "X*SEGFTAB ") for row in rows)


def _is_double_width(texts: list[str]) -> bool:
    walls = str.maketrans("SEGFTAB", " " * 7)
    plain = (text.translate(walls) for text in texts)
    return len(texts[0]) >= 6 and all(text[::2] == text[1::2] for text in plain)
