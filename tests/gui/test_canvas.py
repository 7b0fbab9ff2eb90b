"""What the canvas shows where, judged only by rendered pixels."""

import pytest

from mazeapp.drawing.colours import LIGHT
from tests.drawing.test_appearance import BLUE, GREEN, ORANGE, PURPLE, EverySurface, hero_in
from tests.support.mazes import drawn
from tests.support.sight import Sight


def sight_of(user):
    user.wait()
    return Sight(user.canvas.grab().toImage(), user.canvas.viewport.geometry)


class TestCanvas(EverySurface):
    @pytest.fixture
    def look(self, user):
        def look(maze, solved=True):
            user.window.command("Live").setChecked(solved)
            user.show(maze)
            return sight_of(user)

        return look


def test_the_hero_follows_the_timeline_and_counts_his_blows(user):
    user.show(drawn("S2.G", "princess"))
    assert not hero_in(sight_of(user), 4)
    seen = []
    for _ in range(5):
        user.keys(".")
        sight = sight_of(user)
        ((column, colour),) = hero_in(sight, 4)
        seen.append((column, colour, sight.text((-0.32, column + 0.32), radius=0.18) if colour == ORANGE else ""))
    assert seen == [(0, BLUE, ""), (1, BLUE, ""), (1, ORANGE, "1"), (1, ORANGE, "2"), (2, BLUE, "")]


def test_the_heat_map_writes_each_cells_cost_and_darkens_with_it(user):
    user.show(drawn("S.9.. .#### ..G#.", "princess"))
    user.keys("F7")
    sight, cells = sight_of(user), [(0, 1), (1, 0), (2, 0), (2, 1), (0, 3), (0, 4)]
    assert [sight.text(cell, radius=0.33) for cell in cells] == ["1", "1", "2", "3", "12", "13"]
    assert sight.text((-0.32, 2 - 0.26), radius=0.18) == "11"  # beside the monster's own digit
    near, far = (sight.colour(cell, 0.4).lightness() for cell in ((0, 1), (0, 4)))
    assert far < near < 250 and sight.share(LIGHT.floor, (2, 4)) == 1


def test_the_ends_can_be_found_and_told_apart_when_cells_are_specks(user):
    user.show(drawn(" ".join(["." * 900] * 600)).replace(start=(100, 800), goal=(500, 50)))
    sight, radius = sight_of(user), 6 / user.canvas.viewport.geometry.size
    assert sight.share(GREEN, (100, 800), radius) > 0.3 and sight.share(PURPLE, (500, 50), radius) > 0.3


@pytest.mark.parametrize(("mode", "numbers"), [("princess", ["0", "1", "2"]), ("turns", ["1", "2", "3"])])
def test_the_rulers_count_as_the_judge_does(user, mode, numbers):
    user.show(drawn("S.. ... ..G", mode))
    sight, pixel = sight_of(user), 1 / user.canvas.viewport.geometry.size
    assert [sight.text((-0.5 - 10 * pixel, column), radius=7 * pixel) for column in range(3)] == numbers
    assert [sight.text((row, -0.5 - 10 * pixel), radius=7 * pixel) for row in range(3)] == numbers


def test_a_selection_is_tinted(user):
    user.show(drawn("S...G ..... ....."))
    user.keys("M")
    user.drag((1, 1), (2, 2))
    sight = sight_of(user)
    assert [sight.share(LIGHT.floor, (2, column), 0.3) for column in range(4)] == [1, 0, 0, 1]
