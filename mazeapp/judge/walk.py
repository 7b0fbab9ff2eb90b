"""A route walked by hand, judged against the best."""

from mazeapp.language import tr
from mazeapp.maze import WALL, Cell, Maze, Route, bounds
from mazeapp.modes import mode_of
from mazeapp.modes.parts import Solution, Verdict
from mazeapp.modes.replay import Replay


class Walk:
    def __init__(self, maze: Maze, start: Cell) -> None:
        self.maze = maze
        self._mode = mode_of(maze)
        self._rules = self._mode.rules(maze)
        self._steps = [((*start, self._rules.first_layer), 0.0)]
        self._refusal = ""

    @property
    def here(self) -> Cell:
        return self._steps[-1][0][:2]

    @property
    def route(self) -> Route:
        return Route([state[:2] for state, _ in self._steps])

    @property
    def has_arrived(self) -> bool:
        return self.here == self.maze.goal

    def step(self, cell: Cell) -> bool:
        """Go to a neighbour if the rules permit it. Going back to the last cell takes that step back."""
        self._refusal = ""
        if len(self._steps) > 1 and cell == self._steps[-2][0][:2]:
            return self.back()
        state, cost = self._steps[-1]
        for following, price in self._rules.moves(state):
            if following[:2] == cell and not self.has_arrived:
                self._steps.append((following, cost + price))
                return True
        if bounds(self.maze).holds(cell) and not self.has_arrived:
            is_wall = self.maze.grid[cell] == WALL
            self._refusal = tr("That way is blocked.") if is_wall else tr("The rules forbid that step.")
        return False

    def head_for(self, target: Cell) -> None:
        """Walk straight toward `target`, as far as the rules permit."""
        while self.here != target:
            row, column = self.here
            down, right = (target[0] > row) - (target[0] < row), (target[1] > column) - (target[1] < column)
            moves = [move for move in ((down, right), (down, 0), (0, right)) if move in self._rules.directions]
            if not any(self.step((row + move[0], column + move[1])) for move in moves):
                return

    def back(self) -> bool:
        return len(self._steps) > 1 and bool(self._steps.pop())

    def is_best(self, best: Solution) -> bool:
        return self.has_arrived and best.cost is not None and self._steps[-1][1] <= best.cost + 1e-6

    def verdict(self, best: Solution | None) -> Verdict:
        replay = Replay(self.maze, self.route)
        cost, tally = self._steps[-1][1], replay.tally(replay.length)
        yours = self._mode.amount(cost)
        if not self.has_arrived or best is None:
            advice = tr("Walk with the arrow keys or the mouse; Backspace goes back.")
            return Verdict(tr("You: {tally}", tally=tally), self._refusal or advice, "")
        if self.is_best(best):
            return Verdict(tr("{yours}: no route is better", yours=yours), tally, "")
        if best.cost is None:
            return Verdict(tr("{yours}: over the limit", yours=yours), tr("No route keeps to it."), "")
        detail = tally if self._rules.allows(cost) else tr("Your route is over the limit.")
        return Verdict(
            tr("{yours}, but the best takes {best}", yours=yours, best=self._mode.amount(best.cost)), detail, ""
        )
