"""Refusing files that are past a limit."""

import tempfile
import time
from pathlib import Path

import mazeapp
from tests.benchmarks.measure import report

ROWS, CASES, SIDE = 4_900_000, 200_001, 4096
NATIVE = '{"format": "mazeapp", "version": 1, "cases": [%s]}'
CASE = '{"name": "", "mode": "turns", "parameters": {"turns": 1}, "start": [0, 0], "goal": [0, 1], "rows": [".."]}'
FILES = {
    "rows of a drawing": lambda: ".#\n" * ROWS,
    "rows with CRLF": lambda: ".#\r\n" * ROWS,
    "rows of blocks": lambda: "█.\n" * ROWS,
    "rows of full-width letters": lambda: "．＃\n" * ROWS,
    "rows of digits": lambda: "01\n" * ROWS,
    "rows under a size": lambda: "2 2\n" + ".#\n" * ROWS,
    "rows in a code fence": lambda: "```\n" + ".#\n" * ROWS + "```\n",
    "rows between blank lines": lambda: ".#\n\n" * (ROWS // 2),
    "rows of CSV": lambda: "0,1\n" * ROWS,
    "rows of line art": lambda: "+-+\n| |\n" * (ROWS // 2),
    "rows of a literal": lambda: "[" + "[0,1],\n" * ROWS + "]",
    "rows of strings": lambda: "[" + '".#",\n' * ROWS + "]",
    "rows of MATLAB": lambda: "[" + "0 1;" * ROWS + "]",
    "rows of a map": lambda: f"type octile\nheight {ROWS}\nwidth 2\nmap\n" + ".@\n" * ROWS,
    "rows of .maze": lambda: NATIVE % ('{"rows": [' + '".#",\n' * ROWS + '".."]}'),
    "columns of a drawing": lambda: ".#." * ROWS,
    "columns of a matrix": lambda: "0 1 " * ROWS,
    "columns of a literal": lambda: "[[" + "0, 1, " * ROWS + "]]",
    "lines": lambda: ".\n" * 5_000_001,
    "cases of princess": lambda: "2 2\n.X\n1.\n" * CASES,
    "cases of shortest": lambda: "2 2\nA#\n.B\n" * CASES,
    "cases of rescue": lambda: f"{CASES}\n" + "2\npr\nra\n" * CASES,
    "cases of turns": lambda: f"{CASES}\n" + "2 2\n.*\n..\n1 1 1 2 2\n" * CASES,
    "cases of turns, with no count": lambda: "2 2\n.*\n..\n1 1 1 2 2\n" * CASES,
    "cases on one line": lambda: "2 2 .X 1. " * CASES,
    "cases of drawings": lambda: "S.#\n..#\n#.G\n\n" * CASES,
    "cases of scenarios": lambda: "version 1\n" + "0 a.map 3 2 0 0 2 1 3\n" * CASES,
    "cases of .maze": lambda: NATIVE % ",\n".join([CASE] * CASES),
    "cells of judge text": lambda: (f"{SIDE} {SIDE}\n" + ("." * SIDE + "\n") * SIDE) * 24,
    "cells of drawings": lambda: ("S" + "#" * (SIDE - 1) + "\n" + ("." * SIDE + "\n") * (SIDE - 1) + "\n") * 24,
    "cells of .maze": lambda: NATIVE % ",".join(['{"rows": [' + ",\n".join([f'"{"." * SIDE}"'] * SIDE) + "]}"] * 24),
}

with tempfile.TemporaryDirectory() as folder:
    path = Path(folder, "large")
    for what, text in FILES.items():
        path.write_bytes(text().encode())
        began = time.process_time()
        try:
            mazeapp.load(path)
        except mazeapp.MazeError as error:
            report(f"refuse too many {what}", time.process_time() - began, "s", most=2, remark=error.cause)
        else:
            raise SystemExit(f"Too many {what} were accepted.")
