"""Cancelling long work from another thread."""

import numpy as np


class Cancelled(Exception):
    pass


class Stop:
    """A flag in an array, so that a kernel can watch it without the GIL."""

    def __init__(self) -> None:
        self.flag = np.zeros(1, np.uint8)

    def set(self) -> None:
        self.flag[0] = 1

    @property
    def is_set(self) -> bool:
        return bool(self.flag[0])

    def check(self) -> None:
        if self.is_set:
            raise Cancelled


NEVER = Stop()
