"""Times alternatives in turns and prints each figure beside its target."""

import statistics
import time
from collections.abc import Callable

ROUNDS = 7

# Slow actions get fewer rounds.
MIN_ROUNDS = 3
PATIENCE_SECONDS = 15


def seconds_of(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def interleave(*actions: Callable[[], object], rounds: int = ROUNDS) -> list[float]:
    """The typical seconds of each action. They take turns, so drift hits all alike."""
    times: list[list[float]] = []
    deadline = time.perf_counter() + PATIENCE_SECONDS
    while len(times) < rounds and (len(times) < MIN_ROUNDS or time.perf_counter() < deadline):
        times.append([seconds_of(action) for action in actions])

    # A shared machine changes pace, so times are compared within a round before any median.
    paces = [statistics.geometric_mean(row) for row in times]
    shares = [[seconds / pace for seconds in row] for row, pace in zip(times, paces, strict=True)]
    typical_pace = statistics.median(paces)
    return [typical_pace * statistics.median(column) for column in zip(*shares, strict=True)]


def progress(message: str) -> None:
    print(f"   ... {message}", flush=True)


def heading(title: str) -> None:
    print(f"\n== {title}", flush=True)


def figure(
    name: str,
    value: float,
    unit: str,
    *,
    at_most: float | None = None,
    at_least: float | None = None,
    detail: str = "",
) -> None:
    verdict = ""
    if at_most is not None:
        verdict = f"at most {at_most:g}: {'met' if value <= at_most else 'MISSED'}"
    if at_least is not None:
        verdict = f"at least {at_least:g}: {'met' if value >= at_least else 'MISSED'}"
    print(f"{name:<44}{value:>9.3g} {unit:<14}{verdict:<24}{detail}".rstrip(), flush=True)


def ratio(
    name: str, seconds: float, base: float, unit: str = "x floor", at_most: float | None = None
) -> None:
    detail = f"{1000 * seconds:.0f} ms / {1000 * base:.0f} ms"
    figure(name, seconds / base, unit, at_most=at_most, detail=detail)
