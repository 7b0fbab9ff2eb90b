import numpy as np
import pytest
from hypothesis import given

import mazeapp
from mazeapp.maze import WALL
from mazeapp.modes import mode_of
from mazeapp.modes.answer import explain
from mazeapp.search.flood import region
from mazeapp.search.general import best_route, least_costs
from mazeapp.search.stop import NEVER, Cancelled, Stop
from mazeapp.search.trace import A_STAR, ALGORITHMS, BREADTH_FIRST, DIJKSTRA, trace
from tests.support.mazes import MODE_NAMES, drawn, mazes


def hold_against_the_rules(maze):
    mode, solution = mode_of(maze), mazeapp.solve(maze)
    if mode.obstacle(maze):
        assert (solution.solved, solution.cost, solution.route) == (False, None, [])
        return
    rules = mode.rules(maze)
    plain = trace(rules, maze.start, maze.goal, DIJKSTRA)
    assert solution.solved == plain.found
    assert solution.cost == pytest.approx(plain.cost)
    if solution.solved:
        assert (solution.route[0], solution.route[-1]) == (maze.start, maze.goal)
        assert rules.follow(solution.route) == (len(solution.route), pytest.approx(solution.cost))
    else:
        reached = {tuple(cell) for cell in np.argwhere(explain(maze).reached).tolist()}
        assert reached == {tuple(cell) for cell in plain.states[:, :2].tolist()}


@pytest.mark.parametrize("mode", MODE_NAMES)
def test_each_kernel_agrees_with_the_plain_rules(mode):
    given(mazes(mode))(hold_against_the_rules)()


@pytest.mark.parametrize("mode", MODE_NAMES)
@pytest.mark.parametrize("seed", range(3))
def test_kernels_agree_where_their_queues_must_grow(mode, seed):
    parameters = {"bites": 2, "turns": 1000, "diagonal": seed == 2}
    (maze,) = mazeapp.generate((170, 230), mode=mode, algorithm="scatter", walls=0.15, seed=seed, parameters=parameters)
    hold_against_the_rules(maze.replace(start=(85, 115)))


@given(mazes())
def test_a_star_the_general_kernel_and_the_heat_map_find_the_same_cost(maze):
    mode, best = mode_of(maze), mazeapp.solve(maze)
    if not mode.obstacle(maze):
        rules = mode.rules(maze)
        assert trace(rules, maze.start, maze.goal, A_STAR).cost == pytest.approx(best.cost)
        route = best_route(rules, maze.start, maze.goal, NEVER).route
        assert (rules.follow(route)[1] if route else None) == pytest.approx(best.cost)
        heat = least_costs(rules, maze.start, NEVER).min(axis=0)[maze.goal]
        assert heat == pytest.approx(best.cost) if best.solved else not (np.isfinite(heat) and rules.allows(heat))


@given(mazes("rescue") | mazes("turns"))
def test_a_near_miss_uses_the_least_allowance_that_would_do(maze):
    mode, answer = mode_of(maze), explain(maze)
    if answer.route and not answer.solution.solved and (tight := mode.tightened(maze, answer.route)):
        name = mode.parameters[0].name
        assert mazeapp.solve(tight).solved
        assert not mazeapp.solve(tight.replace(parameters={name: tight.parameters[name] - 1})).solved


@given(mazes())
def test_every_algorithm_walks_a_legal_route_and_ends_with_a_consistent_record(maze):
    for algorithm in ALGORITHMS if not mode_of(maze).obstacle(maze) else ():
        rules = mode_of(maze).rules(maze)
        run = trace(rules, maze.start, maze.goal, algorithm)
        for moment in range(run.expanded):
            assert run.frontier(moment)[0] == run.expansions[moment]
        if run.found:
            route = run.route_at(run.expanded)
            assert rules.follow(route) == (len(route), pytest.approx(run.cost))


def test_breadth_first_walks_into_the_monster():
    maze = drawn("S9G ...", "princess")
    assert trace(mode_of(maze).rules(maze), maze.start, maze.goal, BREADTH_FIRST).cost == 11
    assert mazeapp.solve(maze).cost == 4


@pytest.mark.parametrize("mode", MODE_NAMES)
def test_a_stopped_solve_gives_no_answer(mode):
    maze, stop = drawn("S.. ..G", mode), Stop()
    stop.set()
    with pytest.raises(Cancelled):
        mode_of(maze).solve(maze, stop)


def test_a_region_does_not_leak_through_a_corner():
    assert region(drawn("..# .#. #..").grid != WALL, (0, 0)).sum() == 3
