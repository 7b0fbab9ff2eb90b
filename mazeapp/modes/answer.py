"""A solution with everything that explains it to a person."""

from dataclasses import dataclass

from mazeapp.language import tr
from mazeapp.maze import Mask, Maze, Route
from mazeapp.modes import mode_of
from mazeapp.modes.parts import Solution, Verdict
from mazeapp.search.stop import NEVER, Stop


@dataclass(frozen=True, eq=False)
class Answer:
    maze: Maze
    solution: Solution
    verdict: Verdict
    # The best route; or, if unsolved, the one that a larger allowance would permit.
    route: Route
    reached: Mask | None
    notes: list[str]


def explain(maze: Maze, stop: Stop = NEVER) -> Answer:
    mode = mode_of(maze)
    solution = mode.solve(maze, stop)
    route = solution.route
    if solution.solved:
        verdict = mode.verdict(maze, route)
    elif maze.start and maze.goal and not mode.obstacle(maze):
        route = mode.near_miss(maze, maze.start, maze.goal, stop)
        verdict = mode.refusal(maze, route)
    else:
        advice = (
            tr("Drag it to an open cell.")
            if maze.start and maze.goal
            else tr("Choose Start or Goal in the palette, and click a cell.")
        )
        verdict = Verdict(mode.obstacle(maze) or "", advice, mode.refusal(maze, route).brief)
    return Answer(maze, solution, verdict, route, solution._reached, mode.notes(maze))


def judge_output(maze: Maze, stop: Stop = NEVER) -> str:
    mode = mode_of(maze)
    return "".join(f"{line}\n" for line in mode.output(maze, mode.solve(maze, stop)))
