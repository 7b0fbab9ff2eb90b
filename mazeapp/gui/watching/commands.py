"""The Solve menu."""

from collections.abc import Callable
from functools import partial

from mazeapp.gui.common.menus import Menu
from mazeapp.gui.solver import Solver
from mazeapp.gui.watching.search import SearchTab
from mazeapp.gui.watching.timeline import Timeline
from mazeapp.language import phrase


def add_commands(
    menu: Menu, solver: Solver, timeline: Timeline, search: SearchTab, escape: Callable[[], object]
) -> None:
    menu.add(phrase("Solve"), solver.solve, "F5", "play")
    menu.add(phrase("Cancel"), escape, "Esc")
    menu.add_switch(phrase("Live"), solver.set_live, setting="live", default=True)
    menu.addSeparator()
    for action in (
        menu.add(phrase("Play or Pause"), timeline.toggle, "P"),
        menu.add(phrase("Step Back"), partial(timeline.step, -1), ","),
        menu.add(phrase("Step Forward"), partial(timeline.step, 1), "."),
    ):
        timeline.offered.connect(action.setVisible)
    menu.addSeparator()
    menu.add(phrase("Watch the Search"), partial(search.present, heat=False), "F6")
    search.heat_offered.connect(menu.add(phrase("Heat Map"), partial(search.present, heat=True), "F7").setVisible)
