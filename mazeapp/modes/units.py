"""Numbers with their nouns."""

from mazeapp.language import plural, tr


def steps(n: float) -> str:
    return plural(n, "{n} step", "{n} steps")


def seconds(n: float) -> str:
    return plural(n, "{n} second", "{n} seconds")


def turns(n: float) -> str:
    return plural(n, "{n} turn", "{n} turns")


def bites(n: float) -> str:
    return plural(n, "{n} bite", "{n} bites")


def times(n: int) -> str:
    return tr("once") if n == 1 else tr("twice") if n == 2 else tr("{n} times", n=n)


def both(first: str, second: str) -> str:
    return tr("{first}, {second}", first=first, second=second)


def rounded(cost: float) -> float:
    return int(cost) if cost % 1 == 0 else round(cost, 2)
