"""Pictures, pages and films, as bytes. Safe to call off the GUI thread."""

import io
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from PIL import Image
from PIL.PngImagePlugin import PngInfo
from PySide6.QtCore import QBuffer, QCoreApplication, QIODevice, QMarginsF, QRect, QRectF
from PySide6.QtGui import (
    QFont,
    QFontInfo,
    QGuiApplication,
    QImage,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
)
from PySide6.QtSvg import QSvgGenerator

from mazeapp.answers import wording
from mazeapp.answers.answer import explain
from mazeapp.answers.solving import layout_of, obstacle
from mazeapp.drawing import overlays
from mazeapp.drawing.colours import LIGHT
from mazeapp.drawing.scene import Scene
from mazeapp.drawing.sheet import Sheet
from mazeapp.errors import MazeError, quoted
from mazeapp.formats import picture
from mazeapp.language import tr
from mazeapp.maze import Maze
from mazeapp.problems.catalogue import problem_of
from mazeapp.search.stop import NEVER, Stop
from mazeapp.search.trace import Strategy, strategies_for, too_large_to_trace, trace

PAPERS = {"A4": QPageSize.PageSizeId.A4, "Letter": QPageSize.PageSizeId.Letter}
_MOST_FRAMES = 120
_FILM_SIDE = 640


@dataclass(frozen=True)
class Options:
    solution: bool = True
    thin: bool = False
    # For pages: the bare mazes first, then the answers.
    answers_apart: bool = False
    paper: str = "A4"
    # For a film: show this search in place of the route.
    search: Strategy | None = None


@cache
def ensure_application() -> QCoreApplication:
    """Fonts need an application object, though no display."""
    # On Windows the offscreen platform knows no fonts, and the native one needs no desktop.
    platform = "windows" if sys.platform == "win32" else "offscreen"
    return QGuiApplication.instance() or QGuiApplication(["mazeapp", "-platform", platform])


def render(cases: Sequence[Maze], suffix: str, options: Options, stop: Stop = NEVER) -> bytes:
    """A PDF has every case; the others have the first."""
    if not QFontInfo(QFont()).family():
        raise MazeError(tr("no font is installed, so every letter would be an empty box"))
    match suffix.lower():
        case ".png":
            return _png(sheet_of(cases[0], options, stop))
        case ".svg":
            return _svg(sheet_of(cases[0], options, stop))
        case ".pdf":
            return _pdf(pages(cases, options, stop), options.paper)
        case ".gif":
            return _gif(cases[0], options, stop)
    raise MazeError(tr("a picture's name ends in .png, .svg, .pdf or .gif, not {suffix}", suffix=quoted(suffix)))


def sheet_of(maze: Maze, options: Options, stop: Stop = NEVER) -> Sheet:
    stop.check()
    if not options.solution:
        return Sheet(Scene(maze, LIGHT), options.thin)
    answer = explain(maze, stop)
    if answer.error:
        raise answer.error
    scene = overlays.with_answer(Scene(maze, LIGHT), overlays.Showing(answer))
    return Sheet(scene, options.thin, answer.verdict.headline, answer.verdict.detail)


def pages(cases: Sequence[Maze], options: Options, stop: Stop = NEVER) -> Iterator[Sheet]:
    titles = [maze.name or tr("Maze {number}", number=number) for number, maze in enumerate(cases, 1)]
    if options.answers_apart or not options.solution:
        for maze, title in zip(cases, titles, strict=True):
            stop.check()
            yield Sheet(Scene(maze, LIGHT), options.thin, title, wording.task(maze))
    if options.solution:
        for maze, title in zip(cases, titles, strict=True):
            sheet = sheet_of(maze, options, stop)
            yield Sheet(sheet.scene, options.thin, f"{title} — {sheet.heading}", sheet.detail)


def paint_pages(device: QPagedPaintDevice, sheets: Iterator[Sheet] | Sequence[Sheet]) -> None:
    painter = QPainter()
    if not painter.begin(device):
        raise MazeError(tr("the printer did not start"))
    try:
        for number, sheet in enumerate(sheets):
            if number:
                device.newPage()
            sheet.paint_page(painter, QRectF(0, 0, device.width(), device.height()))
    finally:
        painter.end()


def page_layout(paper: str) -> QPageLayout:
    margins = QMarginsF(15, 15, 15, 15)
    return QPageLayout(QPageSize(PAPERS[paper]), QPageLayout.Orientation.Portrait, margins, QPageLayout.Unit.Millimeter)


def _written(write: Callable[[QBuffer], object]) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    write(buffer)
    return bytes(buffer.data().data())


def _png(sheet: Sheet) -> bytes:
    image, geometry = sheet.image(), sheet.geometry()
    facts = PngInfo()
    size = image.width(), image.height()
    facts.add_text(
        picture.LAYOUT_KEY,
        picture.layout(
            sheet.scene.maze,
            size,
            geometry.y,
            geometry.x,
            geometry.size,
            is_bare=not (sheet.scene.trails or sheet.scene.washes),
        ),
    )
    file = io.BytesIO()
    _as_pillow(image).save(file, "PNG", pnginfo=facts)
    return file.getvalue()


def _svg(sheet: Sheet) -> bytes:
    def write(buffer: QBuffer) -> None:
        geometry, generator = sheet.geometry(ratio=None), QSvgGenerator()
        generator.setOutputDevice(buffer)
        generator.setSize(sheet.extent(geometry))
        generator.setViewBox(QRect(0, 0, generator.size().width(), generator.size().height()))
        generator.setTitle("mazeapp")
        with QPainter(generator) as painter:
            sheet.paint(painter, geometry)

    return _written(write)


def _pdf(sheets: Iterator[Sheet], paper: str) -> bytes:
    def write(buffer: QBuffer) -> None:
        writer = QPdfWriter(buffer)
        writer.setCreator("mazeapp")
        writer.setPageLayout(page_layout(paper))
        paint_pages(writer, sheets)

    return _written(write)


def _as_pillow(image: QImage) -> Image.Image:
    return Image.frombytes("RGB", (image.width(), image.height()), bytes(image.constBits()), "raw", "BGRX")


def _gif(maze: Maze, options: Options, stop: Stop) -> bytes:
    # Where no route is asked for, the search is all that moves.
    is_of_route = problem_of(maze).logic.question.is_route and not options.search
    length, frame_at = (_route_film if is_of_route else _search_film)(maze, options, stop)
    frames = []
    for moment in np.unique(np.linspace(0, length, _MOST_FRAMES).round()).astype(int).tolist():
        stop.check()
        frame = _as_pillow(frame_at(moment).image(_FILM_SIDE))
        frame.thumbnail((2 * _FILM_SIDE, 2 * _FILM_SIDE))
        frames.append(frame.quantize(128, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE))
    pause = min(300, max(60, 7000 // len(frames)))
    file = io.BytesIO()
    frames[0].save(
        file, "GIF", save_all=True, append_images=frames[1:], duration=[pause] * (len(frames) - 1) + [2000], loop=0
    )
    return file.getvalue()


def _route_film(maze: Maze, options: Options, stop: Stop) -> tuple[int, Callable[[int], Sheet]]:
    sheet = sheet_of(maze, Options(thin=options.thin), stop)
    if not sheet.scene.trails:
        raise MazeError(tr("there is no route to film"))
    replay = sheet.scene.trails[0][0].replay
    scene = sheet.scene if options.solution else sheet.scene.bare()
    return replay.length, lambda moment: Sheet(
        overlays.with_hero(scene, replay, moment), options.thin, sheet.heading, replay.tally(moment)
    )


def _search_film(maze: Maze, options: Options, stop: Stop) -> tuple[int, Callable[[int], Sheet]]:
    layout = layout_of(maze, stop)
    if reason := obstacle(layout) or too_large_to_trace(maze):
        raise MazeError(reason)
    strategies = strategies_for(layout)
    run = trace(layout, options.search if options.search in strategies else strategies[0], stop)

    def frame_at(moment: int) -> Sheet:
        scene = overlays.with_search(Scene(maze, LIGHT), run, moment)
        return Sheet(scene, options.thin, tr(run.strategy.title), tr("{count} expanded", count=moment))

    return run.expanded, frame_at
