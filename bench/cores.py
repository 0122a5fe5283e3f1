"""Parallel plans: what a second core gains, and the work that the leader is left with alone."""

import statistics
from functools import partial
from pathlib import Path

import tables
from report import ROUNDS, figure, heading, interleave, ratio
from session import Session
from speed import AUC, FLOOR, grouped

QUERIES = (
    ("roc_auc", AUC, 1.4),
    ("f1", "SELECT f1(label, score >= 0.5) FROM standard", 1.7),
    ("roc_auc by segment", grouped("roc_auc(label, score)", "segment"), 1.7),
)


def processor_seconds(session: Session, query: str) -> float:
    """Of the session's own backend, without its workers. Linux only."""
    counters = Path(f"/proc/{session.run('SELECT pg_backend_pid()')}/schedstat")
    before = int(counters.read_text().split()[0])
    session.run(query)
    return (int(counters.read_text().split()[0]) - before) / 1e9


def leaders_share(serial: Session, workers: int) -> None:
    with Session(
        f"max_parallel_workers_per_gather = {workers}",
        "min_parallel_table_scan_size = 1",
        "parallel_leader_participation = off",
    ) as parallel:
        if f"Workers Launched: {workers}" not in parallel.run(f"EXPLAIN ANALYZE {AUC}"):
            raise SystemExit(f"The server did not start {workers} workers.")
        rounds = [
            (processor_seconds(parallel, AUC), processor_seconds(serial, FLOOR))
            for _ in range(ROUNDS)
        ]
    leader, floor = (statistics.median(times) for times in zip(*rounds, strict=True))
    ratio(f"roc_auc, the leader of {workers} workers", leader, floor, at_most=0.15)


def gain(name: str, query: str, at_least: float | None, *settings: str) -> None:
    with (
        Session(*settings) as serial,
        Session(*settings, "max_parallel_workers_per_gather = 1") as parallel,
    ):
        one, two = interleave(partial(serial.run, query), partial(parallel.run, query))
    detail = f"{1000 * one:.0f} ms / {1000 * two:.0f} ms"
    figure(f"two cores: {name}", one / two, "x faster", at_least=at_least, detail=detail)


def run() -> None:
    heading("More cores")
    tables.need("standard")
    with Session() as serial:
        for workers in (2, 7):
            leaders_share(serial, workers)

    gain("the floor", FLOOR, None)
    for name, query, at_least in QUERIES:
        gain(name, query, at_least)
        gain(f"{name}, no batch scan", query, at_least, "metrics.enable_batch_scan = off")
