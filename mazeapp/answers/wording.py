"""A problem's state, cells and task in words. Its file may word some of them itself, under [words]."""

from mazeapp.answers.output import value_of
from mazeapp.language import phrase, tr
from mazeapp.maze import Cell, Maze
from mazeapp.problems import units
from mazeapp.problems.catalogue import problem_of
from mazeapp.problems.logic import Holds, Variable
from mazeapp.problems.templates import Slot, filled
from mazeapp.search.layout import Layout
from mazeapp.search.rules import Step

_HEADINGS = (
    *(phrase("heading up"), phrase("heading right"), phrase("heading down"), phrase("heading left")),
    *("↗", "↘", "↙", "↖", phrase("no heading yet")),
)


def own_words(layout: Layout, key: str, tally: str = "", **known: float) -> str | None:
    """None if the problem's file leaves these words to us."""
    problem, names = layout.problem, dict.fromkeys(("cost", "answer", "steps", "marks", "needed"), 0.0) | known

    def spell(slot: Slot) -> str:
        if not slot.expression:
            return tally
        value = value_of(slot, layout, names)
        if slot.style in units.UNITS:
            return units.UNITS[slot.style](units.rounded(value))
        if slot.style == "unit":
            return problem.amount(value)
        return format(value, slot.style) if slot.style else str(units.rounded(value))

    if key not in problem.words:
        return None
    lines = problem.words[key].lines(lambda when: layout.value(when, **{name: int(n) for name, n in names.items()}))
    return " ".join(filled(line, spell) for line in lines)


def tally(layout: Layout, step: Step, steps: int, marks: int) -> str:
    """The running count, part of the way along a route."""
    if own := own_words(layout, "tally", cost=step.cost, answer=step.cost, steps=steps, marks=marks):
        return own
    amount = layout.problem.amount(step.cost)
    walked = units.UNITS["steps"](steps) if abs(step.cost - steps) > 1 and layout.problem.unit != "steps" else ""
    return units.listed(amount, walked, layer_name(layout, step.state.values))


def layer_name(layout: Layout, values: tuple[int, ...]) -> str:
    pairs = zip(layout.logic.variables, values, strict=True)
    return units.listed(*(_state(layout, variable, value) for variable, value in pairs))


def _state(layout: Layout, variable: Variable, value: int) -> str:
    if variable.holds is Holds.HEADING:
        return tr(_HEADINGS[value])
    text = str(value)
    if variable.holds is Holds.CELL:
        text = layout.problem.cell_name(layout.maze, layout.cell(value))
    elif variable.holds is Holds.SET:
        tile, bits = layout.logic.tile(variable.tile), [bit for bit in range(value.bit_length()) if value >> bit & 1]
        text = " ".join((tile and tile.caption(bit)) or str(bit + 1) for bit in bits) or tr("none")
    return tr("{name}: {value}", name=variable.label, value=text)


def settings(maze: Maze) -> list[str]:
    return [
        str(each.label) if each.is_switch else tr("{name}: {value}", name=each.label, value=each.spelled(each.of(maze)))
        for each in problem_of(maze).parameters
        if each.of(maze) or not each.is_switch
    ]


def task(maze: Maze) -> str:
    """The rules in a line, with the values of the parameters."""
    return "  ".join([str(problem_of(maze).summary), *settings(maze)])


def describe(maze: Maze, cell: Cell) -> str:
    """A cell's coordinates, and all that is on it."""
    problem = problem_of(maze)
    ends = [str(marker.label) for end, marker in problem.markers.items() if cell in problem.ends(maze, end)]
    return "  ·  ".join([problem.cell_name(maze, cell), *ends, problem.tile_name(maze.grid.item(cell))])
