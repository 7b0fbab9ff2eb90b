"""Walking a route by hand."""

from dataclasses import replace

from mazeapp.drawing.scene import Hero, Scene
from mazeapp.drawing.trail import Stroke, Trail
from mazeapp.gui.tools.tool import Press, Tool
from mazeapp.judge.walk import Walk
from mazeapp.language import phrase
from mazeapp.maze import Cell
from mazeapp.modes import mode_of


class Walker(Tool):
    title, icon, shortcut = phrase("Try It Yourself"), "walk", "T"
    _walk: Walk | None = None

    @property
    def walk(self) -> Walk | None:
        """It begins again whenever the maze changes."""
        maze = self.document.maze
        if not (self._walk and self._walk.maze is maze):
            self._walk = Walk(maze, maze.start) if maze.start and not mode_of(maze).obstacle(maze) else None
        return self._walk

    def leave(self) -> None:
        self._walk = None

    def step(self, down: int, right: int) -> None:
        if walk := self.walk:
            walk.step((walk.here[0] + down, walk.here[1] + right))
            self.changed.emit()

    def back(self) -> None:
        if self.walk and self.walk.back():
            self.changed.emit()

    def press(self, press: Press) -> None:
        self._goes_back = press.erases
        if press.erases:
            self.back()
        self.drag(press.cell)

    def drag(self, cell: Cell) -> None:
        if self.walk and not self._goes_back:
            self.walk.head_for(cell)
            self.changed.emit()

    def decorate(self, scene: Scene, pointed: Cell | None) -> Scene:
        if not (walk := self.walk):
            return scene
        # The best route stays hidden until the walker has arrived.
        stroke = Stroke(
            scene.colours.fault, is_dashed=walk.has_arrived, is_beside=walk.has_arrived, has_marks=not walk.has_arrived
        )
        scene = scene if walk.has_arrived else replace(scene.bare(), hero=Hero(walk.here))
        return scene.plus(trails=((Trail(walk.maze, walk.route), stroke),))
