"""Peak memory under a budget, the cost of spilling, and how soon a timeout takes effect."""

import time
from functools import partial

import tables
from report import figure, heading, interleave, ratio
from session import QueryError, Session
from speed import AUC, FLOOR, ROW_BY_ROW, grouped

MEGABYTE = 1024 * 1024
DEFAULT_BUDGET = 256 * MEGABYTE


def growth(query: str, *settings: str) -> int:
    """In a new backend that has already mapped the table's pages."""
    with Session(*settings) as session:
        session.run(FLOOR)
        return session.peak_growth(query)


def copies(count: int) -> str:
    """The AUC of the standard table so many times over, with every score still distinct."""
    scans = (f"SELECT label, score * (1 - {k}e-9) AS score FROM standard" for k in range(count))
    return f"SELECT roc_auc(label, score) FROM ({' UNION ALL '.join(scans)}) copies"


def peaks() -> None:
    figure("roc_auc, peak memory", growth(AUC) / tables.ROWS, "bytes a row", at_most=20)
    figure("roc_auc, rounded scores", growth(AUC.replace("score", "rounded")) / MEGABYTE, "MB")

    budget = "metrics.work_mem = '16MB'"
    for name, query in (
        ("1 group", f"{AUC} WHERE segment < 80"),
        ("50 groups", f"{AUC} WHERE segment < 80 GROUP BY user_id % 50"),
    ):
        peak = growth(query, budget, "enable_sort = off")
        figure(f"8 million scores, 16MB budget, {name}", peak / MEGABYTE, "MB", at_most=48)
    users = growth(grouped("roc_auc(label, score)", "user_id"), budget)
    figure("200,000 groups, 16MB budget", users / MEGABYTE, "MB")

    figure("100 million rows, peak", growth(copies(10)) / DEFAULT_BUDGET, "x budget", at_most=1.5)
    # The batch scan would take the single table but not the union.
    with Session(ROW_BY_ROW) as session:
        large, small = interleave(*(partial(session.run, copies(n)) for n in (10, 1)), rounds=3)
    ratio("100 million rows, time a row", large / 10, small, "x 10 million", 1.5)


def worst_delay(session: Session, query: str, earliest: float) -> float:
    """The longest overrun of timeouts that are spread from that share of the query to its end."""
    # A first run is slow, and timeouts that are set by it would come after the end of the others.
    seconds = min(session.seconds(query) for _ in range(2))
    delays = []
    for step in range(6):
        timeout = seconds * (earliest + (1 - earliest) * step / 6)
        session.run(f"SET statement_timeout = {round(1000 * timeout)}")
        start = time.perf_counter()
        try:
            session.run(query)
        except QueryError as error:
            if "statement timeout" not in str(error):
                raise
        delays.append(time.perf_counter() - start - timeout)
        session.run("RESET statement_timeout")
    if max(delays) < 0:
        raise SystemExit(f"Every run ended before its timeout: {query}")
    return max(delays)


def timeouts() -> None:
    words = """(SELECT string_agg('w' || hashint4(i * {}) % 500, ' ')
        FROM generate_series(1, 300000) i)"""
    rouge = f"SELECT rouge({words.format(1)}, {words.format(-1)})"
    text = "SELECT score_summary(label, score)::text::score_summary IS NULL FROM standard"
    for name, query, earliest, budget in (
        ("a sort", AUC, 0.7, "256MB"),
        ("a merge of spilled runs", AUC, 0.5, "256kB"),
        ("a summary's text", text, 0.5, "256MB"),
        ("a long ROUGE", rouge, 0.1, "256MB"),
    ):
        with Session(f"metrics.work_mem = '{budget}'") as session:
            delay = worst_delay(session, query, earliest)
        figure(f"timeout in {name}", 1000 * delay, "ms late", at_most=200)


def run() -> None:
    heading("Memory and cancelling")
    tables.need("standard")
    peaks()
    timeouts()
