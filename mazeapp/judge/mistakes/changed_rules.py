"""Mistakes that solve a slightly different problem, and solve it rightly."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from mazeapp.answers.solving import layout_of, solve_layout
from mazeapp.judge.mistakes.mistake import NONSENSE, Answer, Mistake, Subject, Variant, answer_of, is_yes_or_no, solved
from mazeapp.language import tr
from mazeapp.maze import FLOOR, WALL, Cell, Maze, bounds, cells_with, ends_of, frozen, with_ends
from mazeapp.problems import units
from mazeapp.problems.expressions import FALSE, HERE, THERE, TRUE, Expression, Node, ask, name, number
from mazeapp.problems.logic import STAY, Holds, Logic, Move, Question, Tile
from mazeapp.problems.problem import FLOORS, Parameter, Problem

_LOOSER_OR_TIGHTER = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}
_MOST_SHOWN = 12
# A rule, and the logic with another in its place.
Site = tuple[Expression, Callable[[Expression], Logic]]
Pick = Callable[[list[Cell]], list[Cell]]
# The last, the first, and the first of each row, as `find` gives.
_PICKS: tuple[Pick, ...] = (
    lambda cells: cells[-1:],
    lambda cells: cells[:1],
    lambda cells: list({cell[0]: cell for cell in reversed(cells)}.values()),
)


def mistakes(problem: Problem) -> Iterator[Mistake]:
    yield from _one_of_several(problem)
    yield from _off_by_one(problem)
    yield from _coordinates(problem)
    yield from _conditions_left_out(problem)
    for tile in problem.logic.tiles:
        yield from _tile_ignored(problem, tile)
    for kind in dict.fromkeys(move.name for move in problem.logic.moves):
        yield from _move_ignored(problem, kind)
    yield from _rest_ignored(problem)


# Ways to change a problem


def _under(*logics: Logic) -> list[Variant]:
    return [partial(_answer_under, logic) for logic in logics]


def _answer_under(logic: Logic, subject: Subject) -> Answer:
    return solved(subject.layout.under(logic))


def _on(change: Callable[[Maze], Maze | None]) -> Variant:
    """The right answer to another maze."""
    return lambda subject: solved(layout_of(maze)) if (maze := change(subject.maze)) else NONSENSE


def _with_tile(logic: Logic, tile: Tile, **changes: Any) -> Logic:
    return replace(
        logic, tiles=tuple(replace(each, **changes) if each.name == tile.name else each for each in logic.tiles)
    )


def _with_moves(logic: Logic, kind: str, change: Callable[[Move], Move | None]) -> Logic:
    moves = (change(move) if move.name == kind else move for move in logic.moves)
    return replace(logic, moves=tuple(filter(None, moves)))


def _roomier(logic: Logic) -> Logic:
    """A guard that is off by one lets a variable out of its range."""

    def moved(bound: Expression, by: int) -> Expression:
        return replace(bound, node=Node("+", (bound.node, number(by))))

    wider = (
        replace(each, least=moved(each.least, -1), most=moved(each.most, 1)) if each.holds is Holds.NUMBER else each
        for each in logic.variables
    )
    return replace(logic, variables=tuple(wider))


def _conditions(logic: Logic) -> Iterator[Site]:
    def in_moves(old: Expression, new: Expression) -> Logic:
        def changed(move: Move) -> Move:
            needs = tuple(new if need is old else need for need in move.needs)
            return replace(move, needs=needs, after=new if move.after is old else move.after)

        return replace(logic, moves=tuple(map(changed, logic.moves)))

    def of_tile(tile: Tile, new: Expression) -> Logic:
        return _with_tile(logic, tile, need=new)

    yield logic.alive, lambda new: replace(logic, alive=new)
    yield logic.goal, lambda new: replace(logic, goal=new)
    yield from ((tile.need, partial(of_tile, tile)) for tile in logic.tiles)
    of_moves = dict.fromkeys(rule for move in logic.moves for rule in (*move.needs[-1:], move.after))
    yield from ((rule, partial(in_moves, rule)) for rule in of_moves)


def _rewritten(node: Node, change: Callable[[Node], Iterator[Node]]) -> Iterator[Node]:
    """With one part changed at a time."""
    yield from change(node)
    for index, part in enumerate(node.parts):
        for new in _rewritten(part, change):
            yield node._replace(parts=(*node.parts[:index], new, *node.parts[index + 1 :]))


def _quoted(rule: Expression) -> str:
    return " ".join(rule.text.split())


def _cells_of(tile: Tile) -> Callable[[Subject, Variant], tuple[str, Sequence[Cell]]]:
    return lambda subject, _: ("", [*map(subject.layout.cell, subject.layout.cells_of(tile)[:_MOST_SHOWN].tolist())])


# The mistakes


def _one_of_several(problem: Problem) -> Iterator[Mistake]:
    def mistake(what: object, variants: list[Variant], show: Callable[[Subject, Variant], Any]) -> Mistake:
        advice = tr(
            "Your program uses only one “{what}”, where there may be several. Put them all into the search at once.",
            what=what,
        )
        return Mistake("one_of_several", tr("only one “{what}”", what=what), advice, variants, show)

    def only_end(end: str, pick: Pick, maze: Maze) -> Maze:
        return with_ends(maze, end, pick(sorted(ends_of(maze, end))))

    def only_cell(tile: Tile, pick: Pick, others: int, maze: Maze) -> Maze:
        grid = maze.grid.copy()
        cells = cells_with(maze, tile.codes.values())
        for cell in {*cells} - {*pick(cells)}:
            grid[cell] = others
        return maze.replace(grid=frozen(grid))

    for end, marker in problem.markers.items():
        if marker.count[-1] > 1:
            variants = [_on(partial(only_end, end, pick)) for pick in _PICKS]
            yield mistake(
                marker.label, variants, partial(lambda end, subject, _: ("", ends_of(subject.maze, end)), end)
            )
    logic = problem.logic
    sources = logic.start.words.union(logic.goal.words, *(field.logic.start.words for field in logic.fields))
    for tile in logic.tiles[1:]:
        is_a_stop = len(tile.codes) == 1 and any(
            rule.constant is not None and variable in logic.goal.words for variable, rule in tile.changes
        )
        may_be_several = tile.sowing.count is None or tile.sowing.count[-1] > 1
        if may_be_several and (tile.name in sources or is_a_stop):
            variants = [_on(partial(only_cell, tile, pick, others)) for pick in _PICKS for others in (FLOOR, WALL)]
            yield mistake(tile.look.label, variants, _cells_of(tile))


def _off_by_one(problem: Problem) -> Iterator[Mistake]:
    logic = problem.logic

    def flips(node: Node) -> Iterator[Node]:
        if node.op in _LOOSER_OR_TIGHTER:
            yield node._replace(op=_LOOSER_OR_TIGHTER[node.op])

    for rule, put in _conditions(logic):
        for node in _rewritten(rule.node, flips):
            advice = tr(
                "Your program is off by one in the rule “{rule}”. Look at what should happen when both sides are "
                "equal: < or <=?",
                rule=_quoted(rule),
            )
            variants = _under(_roomier(put(replace(rule, node=node))))
            yield Mistake("off_by_one", tr("off by one in “{rule}”", rule=_quoted(rule)), advice, variants)

    twin = replace(logic)  # which no fast kernel takes for its own

    def nudged(parameters: list[Parameter], by: int, subject: Subject) -> Answer:
        layout = subject.layout.under(twin)
        for parameter in parameters:
            layout.names[parameter.name] += by
        return solved(layout)

    limits = [each for each in problem.parameters if not (each.is_switch or each.words or each.name == FLOORS)]
    for some in [[each] for each in limits] + [limits] * (len(limits) > 1):
        for by in (1, -1):
            facts = {"name": units.listed(*(str(each.label) for each in some)), "by": f"{by:+}"}
            advice = tr(
                "Your program behaves as if “{name}” were off by {by}. Check < against <= there, and where its count "
                "begins.",
                **facts,
            )
            yield Mistake("off_by_one", tr("“{name}” off by {by}", **facts), advice, [partial(nudged, some, by)])

    def miscounted(by: int, subject: Subject) -> Answer:
        right = subject.right
        if isinstance(right, tuple):
            return tuple(each + by * (each >= 0) for each in right)
        return None if right is None else right + by

    for by in () if is_yes_or_no(problem) else (1, -1):
        advice = tr(
            "Your answers are off by {by}. Check whether cells or steps are counted, and whether the first and the "
            "last count.",
            by=f"{by:+}",
        )
        yield Mistake("off_by_one", tr("the answer off by {by}", by=f"{by:+}"), advice, [partial(miscounted, by)])


def _coordinates(problem: Problem) -> Iterator[Mistake]:
    given = [end for end in problem.markers if any(slot.split(".")[0] == end for slot in problem.judge.slot_names)]

    def misread(ends: Sequence[str], move: Callable[[Cell], Cell], maze: Maze) -> Maze | None:
        for end in ends:
            if not all(map(bounds(maze).holds, cells := [move(cell) for cell in ends_of(maze, end)])):
                return None
            maze = with_ends(maze, end, cells)
        return maze

    def show(subject: Subject, variant: Variant) -> tuple[str, Sequence[Cell]]:
        return "", [cell for end in given for cell in ends_of(subject.maze, end)]

    if given and not problem.parameter(FLOORS):
        counting = problem.judge.counting.description
        choices = dict.fromkeys([tuple(given), *((end,) for end in given)])
        advice = tr("Your program reads coordinates the wrong way round. Here they are: {counting}.", counting=counting)
        variants = [_on(partial(misread, ends, lambda cell: cell[::-1])) for ends in choices]
        yield Mistake("axes_swapped", tr("x and y swapped"), advice, variants, show)
        by = 1 if problem.judge.counting.origin else -1
        advice = tr(
            "Your program counts coordinates from the wrong number. Here they are: {counting}.", counting=counting
        )
        variants = [_on(partial(misread, given, lambda cell: (cell[0] + by, cell[1] + by)))]
        yield Mistake("off_by_one", tr("coordinates off by one"), advice, variants, show)


def _ignored(what: str, advice: str, variants: list[Variant], tile: Tile | None = None) -> Mistake:
    mistake = Mistake("rule_ignored", what, advice, variants)
    return replace(mistake, show=_cells_of(tile)) if tile else mistake


def _conditions_left_out(problem: Problem) -> Iterator[Mistake]:
    logic = problem.logic

    def parts_dropped(node: Node) -> Iterator[Node]:
        if node.op in ("and", "or"):
            yield from (node._replace(parts=node.parts[:at] + node.parts[at + 1 :]) for at in range(len(node.parts)))
        elif node.op == "==":  # one half of it
            yield from (node._replace(op=op) for op in ("<=", ">="))
        elif node.op == ">>":  # any key will do
            yield Node("!=", (node.parts[0], number(0)))

    for rule, put in _conditions(logic):
        if rule.constant is not None:
            continue
        wholly = [] if rule is logic.goal else [number(1)]
        logics = [put(replace(rule, node=node)) for node in (*wholly, *_rewritten(rule.node, parts_dropped))]
        # Without its guard a count would leave its range, so a program that has no guard has no count.
        guarded = [each for each in logic.variables if each.name in rule.words and each.holds is Holds.NUMBER]
        logics += [_frozen(logics[0], each.name) for each in guarded if wholly]
        if {"here", "there"} <= rule.words:  # a rule between two cells, taken to hold both ways
            logics.append(put(replace(rule, node=Node("and", (rule.node, _mirrored(rule.node))))))
        tile = next((tile for tile in logic.tiles if tile.need is rule and tile.name != "floor"), None)
        if logics:
            facts = {"rule": _quoted(rule), "where": f"{tile.look.label}: " if tile else ""}
            advice = tr("Your program does not keep the rule “{where}{rule}”, or keeps only part of it.", **facts)
            yield _ignored(tr("without “{where}{rule}”", **facts), advice, _under(*logics), tile)


def _mirrored(node: Node) -> Node:
    return {HERE: THERE, THERE: HERE}.get(node) or node._replace(parts=tuple(map(_mirrored, node.parts)))


def _frozen(logic: Logic, variable: str) -> Logic:
    def without(owner: Any) -> Any:
        return replace(owner, changes=tuple(change for change in owner.changes if change[0] != variable))

    return replace(logic, tiles=tuple(map(without, logic.tiles)), moves=tuple(map(without, logic.moves)))


def _tile_ignored(problem: Problem, tile: Tile) -> Iterator[Mistake]:
    logic, what, shown = problem.logic, tile.look.label, tile if tile.name != "floor" else None
    if tile.cost.constant != 0:
        advice = tr("Your program does not pay the extra cost of “{what}”.", what=what)
        yield _ignored(
            tr("“{what}” costs nothing", what=what), advice, _under(_with_tile(logic, tile, cost=FALSE)), shown
        )
        if problem.goal and problem.goal.ground is None:
            free = replace(tile.cost, node=Node("if", (ask("goal", THERE), number(0), tile.cost.node)))
            advice = tr(
                "Your program does not pay for “{what}” on the goal. The last cell costs as any other.", what=what
            )
            yield _ignored(
                tr("“{what}” on the goal is free", what=what), advice, _under(_with_tile(logic, tile, cost=free))
            )
    for variable, rule in tile.changes:
        facts = {"what": what, "name": variable, "rule": _quoted(rule)}
        advice = tr("Your program leaves out what entering “{what}” does: {name} becomes {rule}.", **facts)
        changed = _with_tile(logic, tile, changes=tuple(each for each in tile.changes if each[0] != variable))
        yield _ignored(tr("“{what}” does not change {name}", **facts), advice, _under(changed), shown)
    if tile.jump:
        bare = _with_tile(logic, tile, jump=None)
        by_choice = Move(STAY, needs=(Expression(ask(tile.name, HERE)),), cost=FALSE, jump=tile.jump)
        advice = tr(
            "Your program does not always follow “{what}”. Whoever steps on it is carried off at once.", what=what
        )
        variants = _under(bare, replace(bare, moves=(*logic.moves, by_choice)))
        yield _ignored(tr("“{what}” is not followed", what=what), advice, variants, shown)
    if tile.is_solid and problem.can_write(tile):
        advice = tr("Your program goes through “{what}”, which cannot be entered.", what=what)
        yield _ignored(tr("through “{what}”", what=what), advice, _under(_with_tile(logic, tile, need=TRUE)), shown)
    elif tile.name != "floor" and (tile.has_rules or tile.jump):
        advice = tr("Your program never enters “{what}”, though the rules allow it.", what=what)
        yield _ignored(tr("never into “{what}”", what=what), advice, _under(_with_tile(logic, tile, need=FALSE)), shown)


def _move_ignored(problem: Problem, kind: str) -> Iterator[Mistake]:
    logic = problem.logic
    moves = [move for move in logic.moves if move.name == kind]
    first = moves[0]
    if not first.when.constant:
        return

    def changed(**changes: Any) -> Logic:
        return _with_moves(logic, kind, lambda move: replace(move, **changes))

    def without(is_dropped: Callable[[Move], object]) -> Logic:
        return _with_moves(logic, kind, lambda move: None if is_dropped(move) else move)

    def shape(move: Move) -> tuple[int, ...]:
        return abs(move.offset.dz), *sorted((abs(move.offset.dy), abs(move.offset.dx)))

    if len(moves) < len(logic.moves):
        advice = tr("Your program never makes the move “{name}”.", name=kind)
        yield _ignored(tr("no move “{name}”", name=kind), advice, _under(without(bool)))
    shapes = list(dict.fromkeys(map(shape, moves)))
    fewer = [without(partial(lambda own, move: shape(move) == own, each)) for each in shapes if len(shapes) > 1]
    fewer += [without(lambda move: move.offset.dy and move.offset.dx)] * (len(shapes) > 2)
    fewer += [without(partial(lambda own, move: move is own, each)) for each in moves if 1 < len(moves) <= 8]
    fewer += [without(lambda move: min(move.offset) < 0)] * (len(moves) > 1)
    if fewer:
        advice = tr(
            "Your program leaves out some directions of the move “{name}”. Check your list of offsets.", name=kind
        )
        yield _ignored(tr("a direction of “{name}” is missing", name=kind), advice, _under(*fewer))
    if first.cost.constant != 1 and not is_yes_or_no(problem):
        advice = tr(
            "Your program takes the wrong cost for the move “{name}”, which is {rule}.",
            name=kind,
            rule=_quoted(first.cost),
        )
        yield _ignored(tr("the cost of “{name}”", name=kind), advice, _under(changed(cost=TRUE), changed(cost=FALSE)))
    for variable, rule in first.changes:
        facts = {"what": kind, "name": variable, "rule": _quoted(rule)}
        advice = tr("Your program leaves out what the move “{what}” does: {name} becomes {rule}.", **facts)
        variants = _under(
            changed(changes=tuple(each for each in first.changes if each[0] != variable)), _frozen(logic, variable)
        )
        yield _ignored(tr("“{what}” does not change {name}", **facts), advice, variants)
    if first.paints:
        advice = tr("Your program leaves out how the move “{name}” changes the board.", name=kind)
        yield _ignored(
            tr("“{name}” leaves the board as it is", name=kind),
            advice,
            _under(changed(paints=((Expression(name("outside")), FLOOR),))),
        )
    if first.slide:
        advice = tr(
            "Your program does not end a slide as the rules do: it goes on while “{rule}”.", rule=_quoted(first.slide)
        )
        yield _ignored(tr("the end of a slide"), advice, _under(changed(slide=None), changed(slide=TRUE)))
    if any(move.offset.direction > 3 for move in moves) and not first.needs:
        corners = [
            ask("open", Node("shift", (HERE, number(0), *sides)))
            for sides in ((name("dy"), number(0)), (number(0), name("dx")))
        ]
        variants = _under(*(changed(needs=(Expression(Node(op, tuple(corners))),)) for op in ("and", "or")))
        yield _ignored(
            tr("no cutting corners"),
            tr("Your program does not pass between walls diagonally, though the rules allow it."),
            variants,
        )


def _rest_ignored(problem: Problem) -> Iterator[Mistake]:
    logic = problem.logic
    if logic.start_cost.constant is None:
        advice = tr("Your program does not pay for the start, which costs {rule}.", rule=_quoted(logic.start_cost))
        yield _ignored(tr("the start is free"), advice, _under(replace(logic, start_cost=FALSE)))
    if problem.start and problem.start.may_be_on_wall and not logic.start.constant:
        advice = tr("Your program does not look at the start's own cell, which may be blocked.")
        yield _ignored(tr("a blocked start"), advice, _under(replace(logic, start=TRUE)))
    if problem.goal and problem.goal.may_be_on_wall:
        advice = tr("Your program does not look at the goal's own cell, which may be blocked.")
        yield _ignored(tr("a blocked goal"), advice, [_on(_with_open_goal)])
    for end, marker in problem.markers.items():
        if marker.ground:  # a rule about the cell under its symbol is easily missed
            facts = {"what": marker.label, "ground": problem.tile_name(marker.ground)}
            waived = (
                replace(
                    move,
                    needs=tuple(replace(need, node=Node("or", (ask(end, THERE), need.node))) for need in move.needs),
                )
                for move in logic.moves
            )
            advice = tr("Your program forgets that “{what}” stands on “{ground}”.", **facts)
            yield _ignored(tr("what is under “{what}”", **facts), advice, _under(replace(logic, moves=tuple(waived))))
    for index, variable in enumerate(logic.variables):
        if variable.holds is Holds.HEADING:
            others = [
                replace(variable, first=Expression(number(way))) for way in range(4) if way != variable.first.constant
            ]
            logics = [
                replace(logic, variables=(*logic.variables[:index], each, *logic.variables[index + 1 :]))
                for each in others
            ]
            variants = _under(*logics) + [partial(_best_of, [logic, *logics])] * (variable.first.constant != -1)
            advice = tr(
                "Your program has the wrong heading at the start, which is “{rule}”.", rule=_quoted(variable.first)
            )
            yield _ignored(tr("the first heading"), advice, variants)
    for index, field in enumerate(logic.fields):
        if field.spreads is not None:
            what, moves = problem.tile_name(field.spreads), field.logic.moves
            fields = [
                replace(field, logic=replace(field.logic, moves=each))
                for each in ((), tuple(replace(move, needs=()) for move in moves))
            ]
            logics = [
                replace(logic, fields=(*logic.fields[:index], each, *logic.fields[index + 1 :])) for each in fields
            ]
            advice = tr(
                "Your program does not spread “{what}” as the rules do: through “{rule}”.",
                what=what,
                rule=_quoted(moves[0].needs[0]) if moves else "",
            )
            yield _ignored(tr("how “{what}” spreads", what=what), advice, _under(*logics))
    if logic.question is Question.FARTHEST:
        advice = tr("Your program does not notice cells that are never reached.")
        yield _ignored(tr("cells never reached"), advice, [_farthest_reached])


def _with_open_goal(maze: Maze) -> Maze:
    grid = maze.grid.copy()
    for cell in maze.goals:
        grid[cell] = FLOOR if grid[cell] == WALL else grid[cell]
    return maze.replace(grid=frozen(grid))


def _best_of(logics: list[Logic], subject: Subject) -> Answer:
    costs = (solve_layout(subject.layout.under(logic)).cost for logic in logics)
    return answer_of(subject.layout, min((cost for cost in costs if cost is not None), default=None))


def _farthest_reached(subject: Subject) -> Answer:
    numbers = subject.best._outcome.numbers
    return NONSENSE if numbers is None else float(numbers.max(initial=0, where=np.isfinite(numbers)))
