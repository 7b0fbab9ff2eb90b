"""A mode's rules in plain form. The traced search, the checker and the hand-walked route all obey these."""

from collections.abc import Iterator, Sequence

from mazeapp.maze import WALL, Cell, Maze

# A row, a column and a layer: whatever else the walker carries, such as bites taken or a heading.
State = tuple[int, int, int]

# Direction ^ 1 is the way back.
STRAIGHT = ((-1, 0), (1, 0), (0, -1), (0, 1))
DIRECTIONS = (*STRAIGHT, (-1, -1), (1, 1), (-1, 1), (1, -1))


class Rules:
    """Walls block, and every step costs 1. A mode overrides what differs."""

    directions: Sequence[Cell] = STRAIGHT
    layers = 1
    first_layer = 0
    # The least that a step can cost: it scales A*'s estimate.
    cheapest_step = 1

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self._rows, self._columns = maze.size

    def enter(self, layer: int, terrain: int, direction: int) -> tuple[int, float] | None:
        """The next layer and the cost of stepping onto `terrain`, or None if the step is forbidden."""
        return layer, 1

    def allows(self, cost: float) -> bool:
        return True

    def layer_name(self, layer: int) -> str:
        return str(layer)

    def is_open(self, row: int, column: int) -> bool:
        return 0 <= row < self._rows and 0 <= column < self._columns and self.maze.grid.item(row, column) != WALL

    def moves(self, state: State) -> Iterator[tuple[State, float]]:
        row, column, layer = state
        for direction, (down, right) in enumerate(self.directions):
            to_row, to_column = row + down, column + right
            if not self.is_open(to_row, to_column):
                continue
            if down and right and not (self.is_open(to_row, column) and self.is_open(row, to_column)):
                continue
            if entry := self.enter(layer, self.maze.grid.item(to_row, to_column), direction):
                yield (to_row, to_column, entry[0]), entry[1]

    def estimate(self, state: State, goal: Cell) -> float:
        """Never more than the true cost from `state` to `goal`."""
        down, across = abs(state[0] - goal[0]), abs(state[1] - goal[1])
        saved = (2 - 2**0.5) * min(down, across) if len(self.directions) > len(STRAIGHT) else 0
        return self.cheapest_step * (down + across - saved)

    def follow(self, route: Sequence[Cell]) -> tuple[int, float]:
        """How many cells of `route` can be walked before a forbidden move, and what they cost."""
        state, cost = (*route[0], self.first_layer), 0.0
        for walked, cell in enumerate(route[1:], 1):
            move = next((move for move in self.moves(state) if move[0][:2] == cell), None)
            if move is None:
                return walked, cost
            state, cost = move[0], cost + move[1]
        return len(route), cost
