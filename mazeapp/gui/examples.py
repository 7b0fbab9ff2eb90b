"""The mazes under File > Examples, by mode."""

from mazeapp.language import phrase

FIRST = "princess-castle.maze"
EXAMPLES = {
    "rescue": {
        "rescue-forest.maze": phrase("The forest"),
        "rescue-bite-counter.maze": phrase("Where one bite counter fails"),
        "rescue-sample.in": phrase("The problem's sample"),
    },
    "turns": {
        "turns-long-way.maze": phrase("The long way has fewer turns"),
        "turns-one-short.maze": phrase("One turn short"),
        "turns-sample.in": phrase("The problem's sample"),
    },
    "princess": {
        FIRST: phrase("The castle"),
        "princess-breadth-first.maze": phrase("Where breadth-first search fails"),
        "princess-sample.in": phrase("The problem's sample"),
    },
    "shortest": {
        "shortest-labyrinth.maze": phrase("A labyrinth"),
        "shortest-caves.maze": phrase("Caves, with diagonal moves"),
        "shortest-trap.maze": phrase("A trap for A*"),
    },
}
BITE_COUNTER = "rescue_one_bite_counter.py"
