"""Matrices of many classes: in a window, and with millions of cells."""

from functools import partial

import tables
from memory import worst_delay
from report import figure, heading, interleave, ratio
from session import Session

ROWS = 100_000
CLASSES = 500
CELLS = 6_500_000

# Accuracy reads two sums for each row. The others make a pass over the classes.
WINDOW_GOALS = {
    "accuracy(label, pred)": 10,
    "accuracy(label_name, pred_name)": 10,
    "f1(label, pred, 'micro')": 10,
    "f1(label_name, pred_name, 'macro')": 20,
    "mcc(label, pred)": 20,
    "weighted_kappa(label, pred)": 40,
}
FRAMES = {"running": "", "moving": "ROWS 9999 PRECEDING"}


def windows() -> None:
    tables.create(
        "many_classes",
        f"""SELECT *, 'Class ' || label AS label_name, 'Class ' || pred AS pred_name
        FROM (SELECT id, floor(random() * {CLASSES})::int AS label,
            floor(random() * {CLASSES})::int AS pred FROM generate_series(1, {ROWS}) id) t""",
    )
    query = "SELECT sum(x) FROM (SELECT {} OVER (ORDER BY id {}) AS x FROM many_classes) t"
    with Session("work_mem = '256MB'") as session:
        for name, frame in FRAMES.items():
            calls = ("avg((label = pred)::int)", *WINDOW_GOALS)
            base, *times = interleave(
                *(partial(session.run, query.format(call, frame)) for call in calls), rounds=3
            )
            for (call, goal), seconds in zip(WINDOW_GOALS.items(), times, strict=True):
                ratio(f"{name} {call}", seconds, base, "x avg", goal)
        session.run("DROP TABLE many_classes")


def many_cells() -> None:
    query = f"SELECT accuracy(i % 4000, i / 4000) FROM (SELECT generate_series(1, {CELLS}) AS i) t"
    with Session() as session:
        size = session.peak_growth(query) / CELLS
        delay = worst_delay(session, query, 0.2)
    figure(f"{CELLS:,} cells, peak memory", size, "bytes a cell", at_most=80)
    figure("timeout among those cells", 1000 * delay, "ms late", at_most=500)


def run() -> None:
    heading("Many classes")
    windows()
    many_cells()
