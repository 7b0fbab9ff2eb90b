"""Putting an answer, a replay, a search or a heat map on a scene."""

from dataclasses import dataclass, replace

import numpy as np
from PySide6.QtGui import QColor

from mazeapp.drawing.colours import LIGHT, mix, translucent
from mazeapp.drawing.scene import Hero, Scene, Wash
from mazeapp.drawing.trail import Stroke, Trail
from mazeapp.maze import Box, Grid, Points
from mazeapp.modes.answer import Answer
from mazeapp.modes.parts import MarkStyle
from mazeapp.modes.replay import Replay
from mazeapp.search.general import Costs
from mazeapp.search.trace import Trace

QUEUE_HEAD = 8
# Light throughout, so that dark numbers can be read on it; ordered in lightness too, for any colour vision.
HEAT_RAMP = ("#fdf3b4", "#a8dcb4", "#5fb9d0", "#8a86d8")
_HEAT_STEPS = 48


def with_answer(scene: Scene, answer: Answer, trail: Trail | None, opacity: float = 1) -> Scene:
    colours, is_solved = scene.colours, answer.solution.solved
    if answer.reached is not None:
        shade = translucent(colours.visited, 0.3 * opacity).rgba()
        scene = scene.plus(washes=(Wash(answer.reached.view(np.uint8), [0, shade]),))
    stroke = Stroke(colours.route if is_solved else colours.fault, is_dashed=not is_solved, opacity=opacity)
    return scene.plus(trails=((trail, stroke),)) if trail else scene


def with_hero(scene: Scene, replay: Replay, moment: float) -> Scene:
    """Between two moments, the hero is between two cells."""
    if not replay.route:
        return scene
    whole, part = int(moment), moment % 1
    here, there = (np.array(replay.route[replay.index_at(whole + ahead)]) for ahead in (0, 1))
    row, column = (here + (there - here) * part).tolist()
    passed, blows = replay.marks_passed(whole), replay.pause_at(whole)
    is_bitten = replay.marks.style is MarkStyle.BITE and passed > 0
    count = blows if replay.marks.style is MarkStyle.FIGHT else passed
    return replace(scene, hero=Hero((row, column), is_bitten or blows > 0, str(count) if count else ""))


def with_search(scene: Scene, trace: Trace, moment: int, layer: int | None = None) -> Scene:
    colours, states = scene.colours, trace.states
    visited, frontier = trace.visited(moment), trace.frontier(moment)
    head = [
        (tuple(states[entry, :2].tolist()), str(rank), states[entry, 2])
        for rank, entry in enumerate(frontier[:QUEUE_HEAD], 1)
    ]
    if layer is not None:
        visited, frontier = (entries[states[entries, 2] == layer] for entries in (visited, frontier))
    codes = np.zeros(scene.maze.size, np.uint8)
    for code, entries in enumerate((visited, frontier), 1):
        codes.reshape(-1)[trace.cells.take(entries)] = code

    def parents(box: Box) -> Points:
        entries = np.concatenate([visited, frontier])
        entries = entries[box.holds_each(states[entries]) & (trace.parents[entries] >= 0)]
        return np.hstack([states[entries, :2], states[trace.parents[entries], :2]])

    scene = replace(scene, parents=parents).plus(
        washes=(
            Wash(codes, [0, translucent(colours.visited, 0.35).rgba(), translucent(colours.frontier, 0.55).rgba()]),
        ),
        badges=tuple((cell, rank) for cell, rank, own in reversed(head) if layer in (None, own)),
    )
    route = trace.route_at(moment)
    if not route or (moment == trace.expanded and not trace.found):
        return scene
    return scene.plus(
        trails=((Trail(scene.maze, route), Stroke(colours.route)),),
        frames=((Box.at(route[-1], (1, 1)), colours.route),),
    )


@dataclass(frozen=True, eq=False)
class Heat:
    costs: Costs
    codes: Grid
    most: float

    @classmethod
    def of(cls, costs: Costs) -> "Heat":
        reached = np.isfinite(costs)
        most = float(costs.max(initial=0, where=reached))
        codes = np.where(reached, 1 + costs * ((_HEAT_STEPS - 1) / (most or 1)), 0).astype(np.uint8)
        return cls(costs, codes, most)


def heat_colour(share: float) -> QColor:
    place = share * (len(HEAT_RAMP) - 1)
    low = min(int(place), len(HEAT_RAMP) - 2)
    return mix(HEAT_RAMP[low], HEAT_RAMP[low + 1], place - low)


def with_heat(scene: Scene, heat: Heat) -> Scene:
    # Light walls would be lost among the light colours of the heat.
    veil = 0 if scene.colours is LIGHT else translucent(scene.colours.backdrop, 0.7).rgba()
    palette = [veil] + [translucent(heat_colour(step / (_HEAT_STEPS - 1)), 0.78).rgba() for step in range(_HEAT_STEPS)]
    return replace(scene, numbers=heat.costs).plus(washes=(Wash(heat.codes, palette),))
