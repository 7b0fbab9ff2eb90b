"""Pictures of mazes: tell wall from floor and find the coloured markers; lattice.py finds the grid."""

import io
import json
import re
import warnings

import numpy as np
from PIL import Image, ImageChops, ImageOps

from mazeapp.errors import MazeError
from mazeapp.formats import lattice
from mazeapp.formats.ends import add_plain_maze
from mazeapp.formats.lattice import Axis
from mazeapp.formats.reading import Hints, NotAMaze, Reading
from mazeapp.language import tr
from mazeapp.maze import WALL, Box, Cell, Grid, Mask, Maze, check_size

MAX_PIXELS = 80_000_000
# Our own PNGs say where their cells are: a maze with no outer wall does not show where it ends.
LAYOUT_KEY = "mazeapp-layout"

_SIGNATURE = re.compile(rb"\x89PNG|GIF8[79]a|\xff\xd8\xff|BM....\0\0\0\0|RIFF....WEBP", re.DOTALL)
Point = tuple[float, float]


def recognises(data: bytes) -> bool:
    return bool(_SIGNATURE.match(data))


def layout(maze: Maze, image_size: tuple[int, int], top: float, left: float, pitch: float) -> str:
    ends = [end and [*end, bool(maze.grid[end] == WALL)] for end in (maze.start, maze.goal)]
    return json.dumps({"image": image_size, "corner": [top, left], "pitch": pitch, "size": maze.size, "ends": ends})


def read(data: bytes, hints: Hints) -> Reading:
    image, stated = _open(data)
    reading = Reading(hints)
    grey = np.asarray(image.convert("L"))
    green, red, coloured = _colours(image)
    markers = [_centre_of_blob(mask) for mask in (green, red)]
    marked = np.zeros(grey.shape, bool)
    for mask, centre in zip((green, red), markers, strict=True):
        marked |= _without_holes(mask) if centre else False
    threshold, separation = _split_levels(grey[~marked] if any(markers) else grey)
    is_crisp = separation > 0.995
    threshold = threshold if hints.threshold is None else hints.threshold
    if stated and hints.threshold is None and _add_as_stated(reading, (grey < 128) & ~coloured, stated):
        return reading
    if separation < 0.8 and hints.threshold is None:
        raise NotAMaze
    dark = grey <= threshold
    light_walls = _has_light_walls(dark) if hints.light_walls is None else hints.light_walls
    if light_walls and hints.light_walls is None:
        reading.doubt(tr("The walls were taken to be the light lines."))
    ink = (~dark if light_walls else dark) & ~marked
    if 2 * np.count_nonzero(ink & coloured) < np.count_nonzero(ink):
        ink &= ~coloured  # a drawn solution, not a wall
    if not ink.any():
        raise NotAMaze
    reading.guessed = Hints(threshold=threshold, light_walls=light_walls)
    _add_as_found(reading, ink, markers, is_crisp=is_crisp)
    return reading


def _open(data: bytes) -> tuple[Image.Image, str | None]:
    too_large = MazeError(tr("a picture has at most {most:,} pixels", most=MAX_PIXELS))
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=["PNG", "GIF", "JPEG", "BMP", "WEBP"])
            if image.width * image.height > MAX_PIXELS:
                raise too_large
            image = ImageOps.exif_transpose(image)
            return _flattened(image), image.info.get(LAYOUT_KEY)
    except (Image.DecompressionBombError, MazeError):
        raise too_large from None
    except Exception:  # Pillow's decoders raise many kinds
        raise MazeError(tr("the picture is damaged or cut short")) from None


def _flattened(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        return Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if not image.has_transparency_data:
        return image.convert("L" if image.mode in ("1", "L") else "RGB")
    layer = image.convert("RGBA")
    flat = Image.alpha_composite(Image.new("RGBA", layer.size, "white"), layer).convert("RGB")
    # White walls on nothing vanish on white paper.
    return ImageOps.invert(layer.getchannel("A")) if np.asarray(flat.convert("L")).min() > 240 else flat


def _colours(image: Image.Image) -> tuple[Mask, Mask, Mask]:
    """Where the picture is green, where red, and where of any strong colour."""
    if image.mode == "L":
        nowhere = np.zeros((image.height, image.width), bool)
        return nowhere, nowhere, nowhere
    r, g, b = image.split()

    def exceeds(a: Image.Image, other: Image.Image, by: int) -> Mask:
        return np.asarray(ImageChops.subtract(a, other)) > by

    most, least = ImageChops.lighter(ImageChops.lighter(r, g), b), ImageChops.darker(ImageChops.darker(r, g), b)
    green = exceeds(g, r, 50) & exceeds(g, b, 25)
    red = exceeds(r, g, 80) & ~exceeds(b, r, 10) & (np.asarray(g) < 130)
    return green, red, exceeds(most, least, 50)


def _centre_of_blob(mask: Mask) -> Point | None:
    """The middle of the set pixels, if they form one small spot."""
    count = np.count_nonzero(mask)
    if not 0 < count <= max(1, mask.size // 6):
        return None
    pixels = np.argwhere(mask)
    centre = np.median(pixels, axis=0)
    is_close = np.abs(pixels - centre).max(axis=1) <= 1.2 * np.sqrt(count)
    return (float(centre[0]) + 0.5, float(centre[1]) + 0.5) if is_close.mean() > 0.9 else None


def _without_holes(mask: Mask) -> Mask:
    """A marker may have a letter in it."""
    filled, box = mask.copy(), Box.around(mask)
    if box:
        part = mask[box.slices]
        before = [np.logical_or.accumulate(part, axis) for axis in (0, 1)]
        after = [np.flip(np.logical_or.accumulate(np.flip(part, axis), axis), axis) for axis in (0, 1)]
        filled[box.slices] = np.all(before + after, axis=0)
    return filled


def _split_levels(grey: Grid) -> tuple[int, float]:
    """Otsu's threshold, and the share of the variance that it explains: near 1 for a two-tone picture."""
    counts = np.array(Image.fromarray(grey.reshape(1, -1) if grey.ndim == 1 else grey).histogram(), float)
    shares, levels = counts / max(counts.sum(), 1), np.arange(256)
    below, sums = np.cumsum(shares), np.cumsum(shares * levels)
    between = (sums[-1] * below - sums) ** 2 / np.maximum(below * (1 - below), 1e-12)
    variance = (shares * (levels - sums[-1]) ** 2).sum()
    if variance < 1e-6:
        return 127, 0
    best = np.flatnonzero(between >= between.max() * (1 - 1e-9))
    return int(best.mean()), float(between.max() / variance)


def _has_light_walls(dark: Mask) -> bool:
    """Light walls make a closed frame around a mostly dark inside."""
    if dark.all() or not dark.any():
        return False
    light_frame, dark_frame = lattice.outer_wall(~dark, closed=0.93), lattice.outer_wall(dark)
    if not light_frame:
        return False
    is_outermost = not dark_frame or light_frame.area < dark_frame.area
    return is_outermost and bool(dark[light_frame.slices].mean() > (0.62 if dark_frame else 0.4))


def _add_as_found(reading: Reading, ink: Mask, markers: list[Point | None], *, is_crisp: bool) -> None:
    rows, columns = lattice.find(ink, is_crisp=is_crisp)
    check_size(rows.cells, columns.cells)
    walls = lattice.sample(ink, rows, columns)
    size = {"rows": rows.cells, "columns": columns.cells}
    if rows.reach:
        reading.notes.append(tr("Thin walls became cells: n rooms make 2n+1."))
    elif max(rows.pitch, columns.pitch) > 1:
        reading.notes.append(tr("The picture was read as {rows} × {columns} blocks.", **size))
    elif np.count_nonzero(walls[:, 1:] != walls[:, :-1]) * 6 < walls.size and walls.size > 2500:
        reading.doubt(tr("No grid was found in the picture, so each pixel became a cell."))
    else:
        reading.notes.append(tr("Each pixel is a cell."))
    start, goal = (point and (rows.cell_at(point[0]), columns.cell_at(point[1])) for point in markers)
    for end in filter(None, (start, goal)):
        walls[end] = False
    if start and goal:
        reading.notes.append(tr("The green marker is the start and the red one the goal."))
    add_plain_maze(reading, walls, start, goal)
    if min(walls.shape) < 3 or not 0.03 < walls.mean() < 0.85:
        reading.doubt(tr("This is an unlikely maze: please look it over."))


def _add_as_stated(reading: Reading, ink: Mask, stated: str) -> bool:
    """False if the layout is damaged, or the picture was cut or scaled since."""
    try:
        facts = json.loads(stated)
        pitch, size = float(facts["pitch"]), Box(0, 0, *map(int, facts["size"]))
        check_size(*size.size)
        if tuple(facts["image"]) != ink.shape[::-1]:
            return False
        axes = (Axis(first + pitch / 2, pitch, cells) for first, cells in zip(facts["corner"], size.size, strict=True))
        walls = lattice.sample(ink, *axes)
        ends: list[Cell | None] = [end and (int(end[0]), int(end[1])) for end in facts["ends"]]
        for end, fact in zip(ends, facts["ends"], strict=True):
            if end:
                walls[end] = fact[2]
        add_plain_maze(reading, walls, *ends)
    except (ValueError, LookupError, TypeError, OverflowError, RecursionError):
        return False
    return True
