import doctest
import subprocess
import sys

import numpy as np
import pytest

import mazeapp
from mazeapp import Maze, MazeError
from tests.support.mazes import DATA


def test_the_public_names():
    assert mazeapp.__all__ == ["Maze", "MazeError", "Solution", "Terrain", "generate", "load", "save", "solve"]


@pytest.mark.parametrize("module", [mazeapp.api, mazeapp.maze])
def test_the_examples_in_docstrings(module):
    failed, attempted = doctest.testmod(module)
    assert attempted and not failed


def test_load_solve_save(tmp_path):
    cases = mazeapp.load(DATA / "hdu1026.in")
    assert [mazeapp.solve(maze).cost for maze in cases] == [13, 14, None]
    mazeapp.save(cases, str(tmp_path / "cases.maze"))
    assert mazeapp.load(tmp_path / "cases.maze") == cases


def test_a_maze_keeps_its_own_copy_of_the_grid():
    grid = np.zeros((2, 2), np.uint8)
    maze = Maze(grid)
    grid[0, 0] = 5
    assert not maze.grid.any() and not maze.grid.flags.writeable


@pytest.mark.parametrize(
    "make",
    [
        lambda: Maze([[0], [0, 0]]),
        lambda: Maze([[12]]),
        lambda: Maze([[0]], start=(1, 0)),
        lambda: mazeapp.solve(Maze([[0]], mode="chess")),
        lambda: mazeapp.solve(Maze([[0]], mode="rescue", parameters={"bites": 10})),
        lambda: mazeapp.solve(Maze([[0]], parameters={"diagonals": True})),
    ],
)
def test_a_bad_maze_is_our_own_error(make):
    with pytest.raises(MazeError):
        make()


def test_the_api_and_the_commands_import_no_qt():
    script = f"""
import sys
from mazeapp import cli
assert cli.run(["solve", {str(DATA / "amaze.in")!r}]) == 0
assert not [name for name in sys.modules if name.startswith(("PySide", "shiboken"))]
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0
