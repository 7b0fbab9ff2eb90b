"""What readers are told, and what they hand back."""

from dataclasses import dataclass, field

from mazeapp.errors import MazeError
from mazeapp.language import tr
from mazeapp.maze import Cell, Maze


@dataclass(frozen=True)
class Hints:
    """What the user knows better than a guess."""

    mode: str | None = None
    wall: str | None = None
    start: Cell | None = None
    goal: Cell | None = None
    # For pictures: the brightest level that is dark, and whether the walls are the light part.
    threshold: int | None = None
    light_walls: bool | None = None


@dataclass
class Reading:
    hints: Hints = field(default_factory=Hints)
    cases: list[Maze] = field(default_factory=list)
    # The format that Save may write back over the file; None for an import.
    format: str | None = None
    notes: list[str] = field(default_factory=list)
    is_doubtful: bool = False
    # Symbols without a meaning, or a marker that stands twice: signs of another format with a slip in it.
    has_strange_symbols: bool = False
    # The hints that would give this reading: they show what can be changed.
    guessed: Hints = field(default_factory=Hints)

    def doubt(self, note: str) -> None:
        self.notes.append(note)
        self.is_doubtful = True


class NotAMaze(MazeError):
    def __init__(self) -> None:
        super().__init__(tr("this does not look like a maze"))
