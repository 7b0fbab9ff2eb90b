"""Drawings in characters, one to a cell."""

import re
import textwrap
from collections.abc import Sequence
from itertools import groupby

from mazeapp.errors import MazeError
from mazeapp.formats import line_art, matrix
from mazeapp.formats.reading import Hints, NotAMaze, Reading
from mazeapp.formats.symbols import SURE_WALLS, Row, Table, add_table, refuse_if_wordy
from mazeapp.formats.text import is_prose, output_note
from mazeapp.language import tr
from mazeapp.maze import check_size

_SIZE = re.compile(r" *(?P<rows>[1-9]\d{0,17})(?:(?P<gap> *[ ,;x×] *)(?P<columns>[1-9]\d{0,17}))?[ ,;]*")


def read(lines: list[str], hints: Hints) -> Reading:
    reading = Reading(hints)
    rows = [Row(number, line) for number, line in enumerate(lines, 1) if line.strip(",;")]
    while rows and (not rows[-1].text.strip() or is_prose(rows[-1].text)):
        if (last := rows.pop()).text.strip():
            reading.notes[:] = [output_note(last.line)]
    rows = rows[next((index for index, row in enumerate(rows) if row.text.strip()), len(rows)) :]
    size_line = rows[0].line if rows else 0
    size = _stated_size(rows)
    rows = rows[1:] if size else rows
    if size and not rows:
        raise MazeError(tr("the size is given, but no rows follow"), size_line)
    if not rows:
        raise NotAMaze
    for block in [rows] if size else _separate_mazes(rows, reading):
        if not (cells := line_art.cells(block, reading)):
            refuse_if_wordy(block)
            cells = matrix.separated(block) or _drawn(block, size, reading)
        if not size and len(cells) == 1 and block[0].text.strip().isdigit():
            raise NotAMaze
        add_table(reading, Table(cells))
    found = reading.cases[0].size
    if size and not any(tuple(side * scale + scale - 1 for side in size) in (found, found[::-1]) for scale in (1, 2)):
        cause = tr(
            "the size is given as {stated}, but the rows make {found}",
            stated="{} × {}".format(*size),
            found="{} × {}".format(*found),
        )
        raise MazeError(cause, size_line)
    return reading


def _stated_size(rows: list[Row]) -> tuple[int, int] | None:
    stated = _SIZE.fullmatch(rows[0].text) if rows and len(rows[0].text) < 60 else None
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
    floors_are_spaces = any(" " in row.text.strip() for row in filled) or _has_only_walls(filled)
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
    if width > 2 and not any(text[1::2].strip() for text in texts) and not (size and size[1] == width):
        texts = [text[::2] for text in texts]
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
