"""Finding the grid in a black-and-white picture: square blocks, or thin walls between wide rooms."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeapp.maze import MAX_SIDE, Box, Mask

Numbers = NDArray[np.float64]


class Axis(NamedTuple):
    """Evenly spaced cell centres, in pixels. With thin walls, the even cells are sought within `reach` of theirs."""

    first: float
    pitch: float
    cells: int
    reach: float = 0

    def cell_at(self, pixel: float) -> int:
        place = (pixel - self.first) / self.pitch
        if self.reach:
            return min(max(2 * int(place // 2) + 1, 1), self.cells - 2)
        return min(max(round(place), 0), self.cells - 1)

    def sample(self, ink: Mask) -> Mask:
        """Along the first axis of `ink`."""
        centres = self.first + self.pitch * np.arange(self.cells)
        reaches = np.where(np.arange(self.cells) % 2, 0, self.reach)
        lows, highs = (np.clip(centres + sign * reaches, 0, len(ink) - 1).astype(int) for sign in (-1, 1))
        return np.array([ink[low : high + 1].any(axis=0) for low, high in zip(lows, highs, strict=True)])


def sample(ink: Mask, rows: Axis, columns: Axis) -> Mask:
    return np.ascontiguousarray(columns.sample(np.ascontiguousarray(rows.sample(ink).T)).T)


def outer_wall(ink: Mask, closed: float = 0.75) -> Box | None:
    """The box of the maze's outer wall, if it has one; captions and specks lie outside it."""
    lines = [np.flatnonzero(counts >= 0.55 * counts.max()) for counts in (ink.sum(axis=1), ink.sum(axis=0))]
    box = Box(int(lines[0][0]), int(lines[1][0]), int(lines[0][-1]) + 1, int(lines[1][-1]) + 1)
    inside = ink[box.slices]
    rim = np.concatenate([inside[0], inside[-1], inside[:, 0], inside[:, -1]])
    return box if min(box.size) >= 3 and rim.mean() > closed and 0.85 * ink.sum() < inside.sum() < inside.size else None


def find(ink: Mask, *, is_crisp: bool) -> tuple[Axis, Axis]:
    """The coarsest grid whose lines the picture's edges lie on. A noisy picture may have a few strays."""
    frame = outer_wall(ink)
    box = frame or Box.around(ink) or Box(0, 0, *ink.shape)
    inside = ink[box.slices]
    edges = [_Edges(view, 0.999 if is_crisp else 0.95) for view in (inside, inside.T)]
    blocks = _square([edge.blocks() for edge in edges], edges)
    axes = blocks
    if frame:
        thin = [edge.thin_walls() for edge in edges]
        if thin[0] and thin[1] and 0.5 < thin[0].pitch / thin[1].pitch < 2 and thin[0].cells * thin[1].cells > 9:
            is_coarser = thin[0].cells * thin[1].cells < blocks[0].cells * blocks[1].cells
            axes = [thin[0], thin[1]] if is_coarser else blocks
    rows, columns = (axis._replace(first=axis.first + offset) for axis, offset in zip(axes, box.corner, strict=True))
    if not frame:
        # With no outer wall, a margin of whole cells is floor.
        margins = box.top, ink.shape[0] - box.bottom, box.left, ink.shape[1] - box.right
        cells = np.divide(margins, [rows.pitch, rows.pitch, columns.pitch, columns.pitch])
        if np.abs(cells - cells.round()).max() < 0.05:
            rows, columns = (
                Axis(axis.pitch / 2, axis.pitch, round(pixels / axis.pitch))
                for axis, pixels in zip((rows, columns), ink.shape, strict=True)
            )
    return rows, columns


def _square(axes: list[Axis], edges: "list[_Edges]") -> list[Axis]:
    """An axis with few edges may fit too coarse a grid: give it the other's pitch if that fits too."""
    pitch = min(axis.pitch for axis in axes)
    finer = [edge.as_blocks(round(edge.length / pitch)) for edge in edges]
    return [
        fine if fine and abs(fine.pitch / pitch - 1) < 0.05 else axis for fine, axis in zip(finer, axes, strict=True)
    ]


class _Edges:
    """Where ink begins and ends along the first axis, and how often."""

    def __init__(self, ink: Mask, agreement: float) -> None:
        self.length, self._agreement = len(ink), agreement
        self._ink = ink
        begins, ends = (ink[1:] > ink[:-1]).sum(axis=1), (ink[1:] < ink[:-1]).sum(axis=1)
        self._places = np.concatenate([np.flatnonzero(begins), np.flatnonzero(ends)]) + 1.0
        self._weights = np.concatenate([begins[begins > 0], ends[ends > 0]])
        self._is_end = np.arange(len(self._places)) >= np.count_nonzero(begins)

    def _fits(self, places: Numbers, pitch: float, slack: float) -> bool:
        misses = np.abs((places + pitch / 2) % pitch - pitch / 2)
        return bool(self._weights[misses <= slack].sum() >= self._agreement * self._weights.sum())

    def _slack(self, pitch: float) -> float:
        share = 0.04 if self._agreement > 0.99 else 0.1
        return min(0.3 * pitch, max(1.0, share * pitch))

    def as_blocks(self, cells: int) -> Axis | None:
        pitch = self.length / max(cells, 1)
        return Axis(pitch / 2, pitch, cells) if cells and self._fits(self._places, pitch, self._slack(pitch)) else None

    def blocks(self) -> Axis:
        # A block is no larger than the usual thinnest wall.
        fewest = max(1, int(self.length / (1.5 * self._thickness())))
        fitting = map(self.as_blocks, range(fewest, min(int(self.length / 1.4), MAX_SIDE) + 1))
        return next(filter(None, fitting), Axis(0.5, 1, self.length))

    def thin_walls(self) -> Axis | None:
        thickness = self._thickness()
        span = self.length - thickness
        places = self._places - thickness * self._is_end
        for rooms in range(1, min(int(span / max(2, 1.25 * thickness)), MAX_SIDE // 2) + 1):
            pitch = span / rooms
            slack = min(self._slack(pitch), 0.3 * (pitch - thickness))
            # In wide rooms, a wall's free end may stop at either side of the line that it meets.
            is_wide = pitch >= 5 * thickness
            if self._fits(places, pitch, slack) or (
                is_wide and self._fits(self._places - thickness / 2, pitch, slack + thickness / 2)
            ):
                return Axis(thickness / 2, pitch / 2, 2 * rooms + 1, max(slack, 0.01))
        return None

    def _thickness(self) -> int:
        """The commonest length of a run of ink."""
        lines = self._ink[:, :: max(1, self._ink.shape[1] // 199) | 1].T
        changes = np.flatnonzero(np.diff(np.pad(lines, ((0, 0), (1, 1)))))
        return max(1, int(np.bincount(changes[1::2] - changes[::2], minlength=1).argmax()))
