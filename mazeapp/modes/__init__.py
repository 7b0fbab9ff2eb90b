"""The problem modes. Nothing outside this package asks which mode it has."""

from mazeapp.errors import MazeError, quoted
from mazeapp.language import tr
from mazeapp.maze import Maze
from mazeapp.modes.mode import Mode
from mazeapp.modes.princess import Princess
from mazeapp.modes.rescue import Rescue
from mazeapp.modes.shortest import Shortest
from mazeapp.modes.turns import Turns

PLAIN = Shortest()
MODES: list[Mode] = [Rescue(), Turns(), Princess(), PLAIN]


def mode_named(name: str) -> Mode:
    for mode in MODES:
        if name.lower() in (mode.name, *mode.aliases):
            return mode
    names = ", ".join(mode.name for mode in MODES)
    raise MazeError(tr("there is no mode {name}; the modes are {names}", name=quoted(name), names=names))


def mode_of(maze: Maze) -> Mode:
    return mode_named(maze.mode)


def check_parameters(maze: Maze) -> None:
    """A maze keeps the parameters of every mode that it has been in, so any mode's are welcome."""
    known = {parameter.name: parameter for mode in MODES for parameter in mode.parameters}
    for name, value in maze.parameters.items():
        if name not in known:
            raise MazeError(tr("there is no parameter {name}", name=quoted(str(name))))
        known[name].checked(value)
