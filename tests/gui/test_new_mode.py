"""A whole new mode in one file, as resources/manual/architecture.md describes: solved, drawn and checked."""

import pytest

import mazeapp
from mazeapp import formats
from mazeapp.judge.check import check
from mazeapp.maze import DOG, FLOOR, WALL
from mazeapp.modes import MODES
from mazeapp.modes.mode import Mode
from mazeapp.search.rules import Rules
from tests.support.mazes import read


class FetchRules(Rules):
    """The layer says whether the walker has met the dog, who then shows a way through any monster."""

    layers = 2

    def enter(self, layer, terrain, direction):
        if terrain == 1 and not layer:
            return None
        return int(layer or terrain == DOG), 1


class Fetch(Mode):
    name, title, summary = "fetch", "Fetch", "A gate opens only after the dog is fetched."
    letters = {"_": FLOOR, "|": WALL, "k": DOG, "=": 1}  # noqa: RUF012

    def rules(self, maze):
        return FetchRules(maze)


TEXT = "2 4\nS_=G\nk|||\n"


@pytest.fixture(autouse=True)
def fetch():
    MODES.append(Fetch())
    yield
    MODES.pop()


def test_it_is_read_solved_written_and_checked():
    (maze,) = read(TEXT).cases
    assert mazeapp.solve(maze).route == [(0, 0), (1, 0), (0, 0), (0, 1), (0, 2), (0, 3)]
    assert formats.write([maze], formats.JUDGE).decode() == TEXT
    assert [finding.kind.name for finding in check([maze, maze], "YES\nNO\n").findings] == ["ACCEPTED", "FALSE_NO"]


def test_it_is_painted_drawn_and_searched(launch):
    user = launch()
    user.show(*read(TEXT).cases)
    assert user.verdict == "Reached in 5 steps" and user.window.paints.swatches[DOG].isVisible()
    assert user.canvas.grab().toImage().pixelColor(user.at((0, 1))).name() == user.canvas.scene().colours.route
    user.keys("F6")
    user.wait()
    assert user.window.inspector.search.table.item(0, 2).text() == "5"
    user.drag((1, 0))
    assert user.verdict == "No way to the goal"
