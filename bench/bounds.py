"""Queries that strain the bounds on scores: one budget, cheap spilling, windows and cancelling."""

from functools import partial

import tables
from memory import MEGABYTE, worst_delay
from report import figure, heading, interleave, ratio
from session import Session

PARTITIONS = 40


def series(share: float) -> str:
    """The numbers i, up to that share of the standard table's rows."""
    return f"(SELECT generate_series(1, {round(share * tables.ROWS)}) AS i) series"


def within_budget(name: str, query: str, *settings: str) -> None:
    with Session("metrics.work_mem = '16MB'", *settings) as session:
        figure(f"{name}, 16MB budget", session.peak_growth(query) / MEGABYTE, "MB", at_most=64)


def one_budget() -> None:
    within_budget(
        "2,000 sketches",
        f"""SELECT count(s) FROM (SELECT score_sketch(i % 3 = 0, sin(i)) AS s
        FROM {series(0.8)} GROUP BY i % 2000) sketches""",
    )

    with Session() as session:
        session.run("CREATE TABLE parts (i int, label boolean, score float8) PARTITION BY HASH (i)")
        for part in range(PARTITIONS):
            session.run(
                f"""CREATE UNLOGGED TABLE part_{part} PARTITION OF parts
                FOR VALUES WITH (MODULUS {PARTITIONS}, REMAINDER {part})"""
            )
        session.run(f"INSERT INTO parts SELECT i, random() < 0.3, random() FROM {series(0.6)}")
        session.run("ANALYZE parts")
        within_budget(
            f"{PARTITIONS} partitions",
            "SELECT roc_auc(label, score) FROM parts",
            "enable_partitionwise_aggregate = on",
            "metrics.enable_batch_scan = off",
        )
        session.run("DROP TABLE parts")


def small_groups() -> None:
    """Groups of 7 rows stay in memory. Those of 140 are about the smallest that are written."""
    settings = ("work_mem = '1GB'", "enable_sort = off")
    for rows in (7, 140):
        query = f"""SELECT sum(auc) FROM (SELECT roc_auc(hashint4(-i) % 2 = 0, hashint4(i)) AS auc
            FROM {series(0.28)} GROUP BY hashint4(i % {round(0.28 * tables.ROWS / rows)})) groups"""
        with (
            Session(*settings, "metrics.work_mem = '4MB'") as tight,
            Session(*settings, "metrics.work_mem = '2GB'") as ample,
        ):
            times = interleave(partial(tight.run, query), partial(ample.run, query), rounds=3)
        ratio(f"groups of {rows} rows past the budget", times[0], times[1], "x within it", 1.5)


def windows(session: Session) -> None:
    def window(metrics: str) -> partial[str]:
        return partial(
            session.run,
            f"""SELECT sum(x) FROM (SELECT {metrics} AS x FROM generate_series(1, 30000) i
            WINDOW w AS (ORDER BY i / 1000 RANGE BETWEEN 3 PRECEDING AND 3 FOLLOWING)) frames""",
        )

    first = "roc_auc(i % 3 = 0, sin(i)) OVER w"
    for second in ("roc_auc", "average_precision"):
        two, one = interleave(
            window(f"{first} + {second}(i % 3 = 0, cos(i)) OVER w"), window(first)
        )
        ratio(f"windows of roc_auc and {second}", two, one, "x one", 4)


def storing(session: Session) -> None:
    session.run(
        f"""CREATE TEMP TABLE source AS
        SELECT score_summary(i % 3 = 0, random(), (i % 20 + 1) * 0.1::float8) AS s
        FROM {series(0.9)}"""
    )
    session.run("CREATE TEMP TABLE copies (s score_summary)")
    delay = worst_delay(session, "INSERT INTO copies SELECT s FROM source", 0.1)
    figure("timeout in storing a summary", 1000 * delay, "ms late", at_most=500)


def run() -> None:
    heading("Bounds on scores")
    one_budget()
    small_groups()
    with Session() as session:
        windows(session)
        storing(session)
