"""The main queries without the batch scan, each beside its floor: the cheapest aggregates."""

from functools import partial

import tables
from report import heading, interleave, ratio
from session import Session

AUC = "SELECT roc_auc(label, score) FROM standard"
FLOOR_AGGREGATES = "count(label), sum(score)"
FLOOR = f"SELECT {FLOOR_AGGREGATES} FROM standard"
ROW_BY_ROW = "metrics.enable_batch_scan = off"

SORT_BASED = [
    "roc_auc",
    "gini",
    "average_precision",
    "youden_threshold",
    "best_youden_index",
    "best_f1_threshold",
    "best_f1",
    "ks_statistic",
]
ANIMALS = (
    "ARRAY['cat', 'dog', 'horse', 'sheep', 'cow', 'elephant', 'bear', 'zebra', 'owl', 'giraffe']"
)


def compare(
    session: Session, name: str, query: str, base: str, at_most: float | None, unit: str = "x floor"
) -> None:
    seconds, base_seconds = interleave(partial(session.run, query), partial(session.run, base))
    ratio(name, seconds, base_seconds, unit, at_most)


def grouped(aggregates: str, column: str) -> str:
    """Counts the groups' results, so that sending them is not timed."""
    return f"SELECT count(g) FROM (SELECT {aggregates} FROM standard GROUP BY {column}) g"


def score_metrics(session: Session) -> None:
    versus = partial(compare, session)
    versus("roc_auc, distinct scores", AUC, FLOOR, 1.3)
    rounded, rounded_floor = (query.replace("score", "rounded") for query in (AUC, FLOOR))
    versus("roc_auc, scores rounded to 3 decimals", rounded, rounded_floor, 1.15)
    for name, column in (("100 segments", "segment"), ("200,000 users", "user_id")):
        floor = grouped(FLOOR_AGGREGATES, column)
        versus(f"roc_auc by {name}", grouped("roc_auc(label, score)", column), floor, 1.2)
    versus(
        "roc_auc with weights",
        "SELECT roc_auc(label, score, weight) FROM weighted",
        FLOOR.replace("standard", "weighted"),
        1.6,
    )
    versus("score_sketch", "SELECT roc_auc(score_sketch(label, score)) FROM standard", FLOOR, 1.2)
    versus("log_loss", "SELECT log_loss(label, score) FROM standard", FLOOR, None)

    eight = ", ".join(f"{metric}(label, score)" for metric in SORT_BASED)
    # roc_auc alone counts its pairs without a full sort, so it is no measure of a shared one.
    one = AUC.replace("roc_auc", "average_precision")
    versus("average_precision", one, FLOOR, None)
    versus("eight sort-based metrics", f"SELECT {eight} FROM standard", one, 1.25, "x the last")
    versus("roc_auc_ci", "SELECT roc_auc_ci(label, score) FROM standard", AUC, 1.25, "x roc_auc")
    versus(
        "roc_auc_test_paired",
        "SELECT roc_auc_test_paired(label, score, score_b) FROM paired",
        AUC.replace("standard", "paired"),
        4,
        "x roc_auc",
    )


def users_in_memory() -> None:
    """With the default work_mem, the server's own spilling takes much of both times."""
    query, floor = (grouped(a, "user_id") for a in ("roc_auc(label, score)", FLOOR_AGGREGATES))
    with Session(ROW_BY_ROW, "work_mem = '256MB'") as session:
        compare(session, "roc_auc by 200,000 users, 256MB work_mem", query, floor, 1.2)


def class_metrics(session: Session) -> None:
    for name, table, label, pred, option, at_most in (
        ("f1, boolean", "classes", "label", "pred", "", 1.1),
        ("f1, integer", "classes", "label_int", "pred_int", "", 1.1),
        ("f1 'macro', 10 text classes", "animals", "label", "pred", ", 'macro'", 1.5),
    ):
        query = f"SELECT f1({label}, {pred}{option}) FROM {table}"
        compare(session, name, query, f"SELECT count({label}), count({pred}) FROM {table}", at_most)


def run() -> None:
    heading(f"Row by row, on {tables.ROWS:,} rows")
    for name in tables.TABLES:
        tables.need(name)
    tables.create(
        "animals",
        f"""SELECT ({ANIMALS})[class] AS label,
            ({ANIMALS})[CASE WHEN random() < 0.8 THEN class ELSE ceil(10 * random()) END] AS pred
        FROM (SELECT ceil(10 * random()) AS class, generate_series(1, {tables.ROWS})) classes""",
    )
    with Session(ROW_BY_ROW) as session:
        score_metrics(session)
        class_metrics(session)
    users_in_memory()
