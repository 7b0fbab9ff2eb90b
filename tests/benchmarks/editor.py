"""The real window at 1920 x 1080. A frame is a mouse event and the repaint that follows it."""

import os
import statistics
import tempfile
import time
import tracemalloc
from itertools import pairwise
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import mazeapp
from mazeapp.gui import app
from mazeapp.gui.common.worker import Worker
from mazeapp.gui.document import Source
from tests.benchmarks import grids
from tests.benchmarks.measure import report
from tests.support.user import LEFT, MIDDLE, NO_KEY, User

CELL_SIZES = (0, 0.6, 1.3, 3, 5, 9, 14, 20, 32, 64, 128)  # 0: fitted


def longest_gap(act, until=None):
    """In milliseconds, from `act` until no worker is busy."""
    loop, timer, ticks = QEventLoop(), QTimer(interval=1), [time.perf_counter()]
    workers = [*window.findChildren(Worker), *editor.recovery.findChildren(Worker)]
    idle_ticks = []

    def tick():
        ticks.append(time.perf_counter())
        if any(worker.is_busy for worker in workers) or (until and not until()):
            idle_ticks.clear()
        idle_ticks.append(1)
        if len(idle_ticks) > 20:
            loop.quit()

    timer.timeout.connect(tick)
    timer.start()
    QTimer.singleShot(0, act)
    loop.exec()
    return 1000 * max(later - earlier for earlier, later in pairwise(ticks))


def show(*cases):
    longest_gap(lambda: document.reset(cases, Source()))


def frame(act):
    began = time.perf_counter()
    act()
    canvas.update()
    QApplication.processEvents()
    return 1000 * (time.perf_counter() - began)


def frames_at(size):
    """The median frame of panning, zooming and painting."""
    viewport, middle = canvas.viewport, canvas.rect().center()
    viewport.fit()
    if size:
        viewport.zoom(size / viewport.geometry.size)
        route = window.solver.result.answer.solution.route
        viewport.centre_on(route[len(route) // 2] if document.maze.size[0] > 100 else (50, 50))
    stride = max(6, round(viewport.geometry.size))
    places = [middle + QPoint(stride * abs(step % 8 - 4), stride * (step // 8 % 3)) for step in range(32)]
    medians = {}
    for gesture, button in (("pan", MIDDLE), ("zoom", None), ("paint", LEFT)):
        if button:
            QTest.mousePress(canvas, button, NO_KEY, middle)
            times = [frame(lambda place=place: QTest.mouseMove(canvas, place)) for place in places]
            window.toolbox.escape()
            QTest.mouseRelease(canvas, button, NO_KEY, middle)
        else:
            times = [frame(lambda step=step: user.scroll(middle, notches=1 if step % 2 else -1)) for step in range(16)]
        medians[gesture] = statistics.median(times)
    longest_gap(lambda: None)
    return medians


def frames():
    # The small maze fills the view from 16 pixels a cell.
    for name, make in (
        ("perfect maze", grids.perfect),
        ("monsters", lambda side: grids.with_monsters(grids.scattered(side))),
    ):
        show(grids.case(make(100), "princess"))
        small = frames_at(16)
        show(grids.case(make(4096), "princess"))
        large = {size: frames_at(size) for size in CELL_SIZES}
        for gesture in small:
            worst = max(large, key=lambda size: large[size][gesture])
            every = " ".join(f"{times[gesture]:.1f}" for times in large.values())
            report(
                f"{name}, {gesture}: the slowest zoom",
                large[worst][gesture],
                "ms",
                most=16,
                remark=f"each zoom: {every}",
            )
            report(
                "  against 100 x 100",
                large[worst][gesture] / small[gesture],
                "x",
                most=2,
                remark=f"{small[gesture]:.1f} ms",
            )


def gaps(folder):
    path, written = Path(folder, "large.maze"), []
    mazeapp.save(grids.case(grids.perfect(4096), "princess"), path)
    editor.recovery.written.connect(lambda: written.append(1))
    report("longest gap: load and solve", longest_gap(lambda: window.opener.open_path(path)), "ms", most=50)
    report("longest gap: solve", longest_gap(window.solver.solve), "ms", most=50)
    written.clear()
    report(
        "longest gap: a stroke, and autosave",
        longest_gap(lambda: user.drag((2000, 2000), (2000, 2100)), lambda: written),
        "ms",
        most=50,
    )
    report("longest gap: save", longest_gap(window.saver.save), "ms", most=50)


def history():
    show(grids.case(grids.open_room(4096), "shortest"))
    window.toolbox.take(window.toolbox.tools[5])
    user.drag((2000, 2000))
    document.undo()
    report("a fill of the whole grid", frame(lambda: user.drag((2000, 2000))), "ms", most=1000)
    assert document.maze.grid.all()
    window.toolbox.take(window.toolbox.tools[0])
    window.solver.set_live(False)
    tracemalloc.start()
    show(grids.case(grids.scattered(4096), "shortest"))
    before = tracemalloc.get_traced_memory()[0]
    for row, column in np.random.RandomState(1).randint(200, 3800, (1000, 2)).tolist():
        user.drag((row, column), (row + 20, column + 30))
    assert document.history.count() > 990
    report("1,000 short strokes", (tracemalloc.get_traced_memory()[0] - before) / 2**20, "MB", most=50)
    tracemalloc.stop()
    window.solver.set_live(True)


def many_cases(folder):
    path = Path(folder, "many.in")
    mazeapp.save(mazeapp.generate((10, 10), mode="princess", algorithm="scatter", count=10_000, seed=1), path)
    show(grids.case(grids.open_room(9), "shortest"))
    report("10,000 cases, longest gap: open", longest_gap(lambda: window.opener.open_path(path)), "ms", most=50)
    times = [frame(lambda index=index: document.select(index)) for index in range(1, 10_000, 97)]
    report("10,000 cases: jumping to another", statistics.median(times), "ms")
    report(
        "10,000 cases: a stroke",
        statistics.median(frame(lambda n=n: user.drag((n, 2), (n, 7))) for n in range(1, 9)),
        "ms",
        most=16,
    )


def tracing():
    show(grids.case(grids.scattered(300), "turns"))
    report("300 x 300 turns, longest gap: tracing", longest_gap(lambda: window.show_search(heat=False)), "ms", most=50)
    moments = range(1, window.timeline.length, window.timeline.length // 40)
    report(
        "300 x 300 turns: a frame of the search",
        statistics.median(frame(lambda n=n: window.timeline.seek(n)) for n in moments),
        "ms",
        most=16,
    )


with tempfile.TemporaryDirectory() as folder:
    os.environ.update(XDG_CONFIG_HOME=folder, XDG_DATA_HOME=folder)
    if not os.environ.get("DISPLAY"):
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QApplication([])
    app.set_up(application)
    editor = app.Editor()
    window, document, canvas, user = editor.window, editor.document, editor.window.canvas, User(None, editor)
    window.setWindowFlag(Qt.WindowType.FramelessWindowHint)
    window.resize(1920, 1080)
    window.show()
    print(f"Qt platform: {application.platformName()}")
    frames()
    gaps(folder)
    history()
    many_cases(folder)
    tracing()
    user.leave()
