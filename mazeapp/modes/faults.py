"""What can be wrong with a program's answer."""

from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

from mazeapp.errors import quoted
from mazeapp.language import phrase, tr
from mazeapp.maze import Cell, Route, bounds
from mazeapp.modes.parts import Counting, Solution
from mazeapp.search.rules import Rules


class Kind(Enum):
    """The name, in lower case, is what `check --json` prints; the value is shown to people."""

    ACCEPTED = phrase("Accepted")
    JUMP = phrase("A jump")
    WALL = phrase("Through a wall")
    WRONG_START = phrase("Wrong start")
    WRONG_END = phrase("Wrong end")
    TOO_FEW_FIGHTS = phrase("Too few fights")
    TOO_MANY_FIGHTS = phrase("Too many fights")
    NUMBERING = phrase("Wrong numbering")
    WRONG_TOTAL = phrase("Wrong total")
    SLOWER = phrase("Not the best route")
    FALSE_NO = phrase("A false no")
    FALSE_YES = phrase("A false yes")
    MISSING = phrase("Missing answer")
    EXTRA = phrase("Extra output")
    WORDING = phrase("Wrong wording")
    CRASH = phrase("Crash")
    TIME_OUT = phrase("Time-out")
    OUT_OF_MEMORY = phrase("Too much memory")
    ENDLESS_OUTPUT = phrase("Endless output")


class Line(NamedTuple):
    number: int
    text: str


class Fault(Exception):
    """The first thing that is wrong with one case's answer."""

    def __init__(self, kind: Kind, message: str, line: int | None = None, cell: Cell | None = None) -> None:
        super().__init__(message)
        self.kind, self.message, self.line, self.cell = kind, message, line, cell


def expect_wording(line: Line, wanted: str) -> None:
    if line.text == wanted:
        return
    if not line.text:
        message = tr("The judge takes no blank line here.")
    elif line.text.lower() == wanted.lower():
        message = tr('The letter case is wrong: the judge wants "{wanted}".', wanted=wanted)
    else:
        message = tr('The judge wants exactly "{wanted}" here, not {found}.', wanted=wanted, found=quoted(line.text))
    raise Fault(Kind.WORDING, message, line.number)


def missing_after(line: Line, wanted: str) -> Fault:
    return Fault(Kind.WORDING, tr('"{wanted}" should follow this line.', wanted=wanted), line.number)


def expect_no_more(lines: list[Line]) -> None:
    if lines:
        message = tr("The answer is complete, but {found} follows.", found=quoted(lines[0].text))
        raise Fault(Kind.WORDING, message, lines[0].number)


class Walker:
    """Follows a claimed route under the rules, and keeps what was walked so that it can be drawn."""

    def __init__(self, rules: Rules, counting: Counting) -> None:
        self._rules, self._name = rules, counting.name
        self.cells: list[Cell] = [rules.maze.start] if rules.maze.start else []
        self._layer = rules.first_layer
        self.cost: float = 0

    @property
    def here(self) -> Cell:
        return self.cells[-1]

    @property
    def route(self) -> Route:
        return Route(self.cells)

    def sketch(self, cell: Cell) -> None:
        """Add a cell to the drawing without judging the step."""
        if bounds(self._rules.maze).holds(cell):
            self.cells.append(cell)

    def step(self, cell: Cell, line: int | None = None) -> None:
        origin, maze = self.here, self._rules.maze
        self.sketch(cell)
        for (row, column, layer), price in self._rules.moves((*origin, self._layer)):
            if (row, column) == cell:
                self._layer, self.cost = layer, self.cost + price
                return
        places = {"origin": self._name(origin), "cell": self._name(cell)}
        if (cell[0] - origin[0], cell[1] - origin[1]) not in self._rules.directions:
            raise Fault(Kind.JUMP, tr("{origin} to {cell} is not one step.", **places), line, self.here)
        if not bounds(maze).holds(cell):
            raise Fault(Kind.WALL, tr("The step from {origin} leaves the maze.", **places), line, origin)
        raise Fault(Kind.WALL, tr("The step from {origin} to {cell} is blocked.", **places), line, cell)

    def arrive(self, line: int) -> None:
        if (goal := self._rules.maze.goal) and self.here != goal:
            message = tr(
                "The route ends at {end}, but the goal is {goal}.", end=self._name(self.here), goal=self._name(goal)
            )
            raise Fault(Kind.WRONG_END, message, line, self.here)

    def expect_total(self, said: int, amount: Callable[[float], str], line: int) -> None:
        if said != self.cost:
            message = tr("It says {said}, but the route takes {taken}.", said=amount(said), taken=amount(self.cost))
            raise Fault(Kind.WRONG_TOTAL, message, line)

    def expect_best(self, best: Solution, amount: Callable[[float], str], line: int) -> None:
        if best.cost is not None and self.cost > best.cost:
            message = tr(
                "The route is legal, but it takes {taken}; the best takes {best}.",
                taken=amount(self.cost),
                best=amount(best.cost),
            )
            raise Fault(Kind.SLOWER, message, line)
