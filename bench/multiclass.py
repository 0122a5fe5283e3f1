"""The metrics over arrays: beside a scan of the same arrays, and the AUC beside scikit-learn."""

import importlib.util
import math
import os
from functools import partial

import tables
from report import figure, heading, interleave, progress
from session import Session
from speed import ANIMALS, compare

ROWS = 1_000_000
CLASSES = 10

AUC = "SELECT multiclass_roc_auc(label, probabilities) FROM probabilities"
FLOOR = "SELECT sum(probabilities[1]) FROM probabilities"


def create_tables() -> None:
    odds = ", ".join(f"exp(3 * random() + 2 * (label = {k})::int)" for k in range(CLASSES))
    total = " + ".join(f"odds[{k + 1}]" for k in range(CLASSES))
    shares = ", ".join(f"odds[{k + 1}] / total" for k in range(CLASSES))
    labels = f"SELECT floor({CLASSES} * random())::int AS label, generate_series(1, {ROWS})"
    tables.create(
        "probabilities",
        f"""SELECT label, ({ANIMALS})[label + 1] AS name, ARRAY[{shares}] AS probabilities
        FROM (SELECT *, {total} AS total FROM (
            SELECT label, ARRAY[{odds}] AS odds FROM ({labels}) labels) odds OFFSET 0) totals""",
    )
    tags = ", ".join(["'tag ' || floor(100 * random() ^ 3)"] * 3)
    tables.create(
        "tags",
        f"SELECT ARRAY[{tags}] AS labels, ARRAY[{tags}] AS preds FROM generate_series(1, {ROWS})",
    )


def beside_scikit_learn(session: Session) -> None:
    if not importlib.util.find_spec("sklearn"):
        progress("skipping scikit-learn, which is not installed")
        return
    import numpy
    from sklearn.metrics import roc_auc_score

    file = f"{os.environ['PGHOST']}/probabilities.txt"
    columns = "label, array_to_string(probabilities, ' ')"
    session.run(f"\\copy (SELECT {columns} FROM probabilities) TO '{file}'")
    rows = numpy.loadtxt(file)
    labels, probabilities = rows[:, 0].astype(int), rows[:, 1:].copy()
    expected = float(session.run(AUC))

    def peer() -> None:
        value = roc_auc_score(labels, probabilities, multi_class="ovr")
        if not math.isclose(value, expected, rel_tol=1e-12):
            raise SystemExit(f"scikit-learn does not give {expected}.")

    theirs, ours = interleave(peer, partial(session.run, AUC), rounds=3)
    detail = f"{1000 * theirs:.0f} ms / {1000 * ours:.0f} ms"
    figure("multiclass_roc_auc, scikit-learn", theirs / ours, "x faster", at_least=5, detail=detail)


def run() -> None:
    heading(f"Arrays: {ROWS:,} rows of {CLASSES} classes")
    create_tables()
    with Session() as session:
        session.run(FLOOR)
        peak = session.peak_growth(AUC) / (ROWS * CLASSES)
        figure("multiclass_roc_auc, peak memory", peak, "bytes a score", at_most=10)
        beside_scikit_learn(session)

        for name, call, at_most in (
            ("multiclass_roc_auc", "(label, probabilities)", None),
            ("multiclass_log_loss", "(label, probabilities)", 1.5),
            ("top_k_accuracy", "(label, probabilities, 3)", None),
        ):
            compare(session, name, f"SELECT {name}{call} FROM probabilities", FLOOR, at_most)
        compare(
            session,
            "multiclass_log_loss, text classes",
            f"SELECT multiclass_log_loss(name, probabilities, {ANIMALS}) FROM probabilities",
            FLOOR,
            None,
        )
        compare(
            session,
            "multilabel_f1, 3 of 100 text tags",
            "SELECT multilabel_f1(labels, preds, 'macro') FROM tags",
            "SELECT count(labels[1]), count(preds[1]) FROM tags",
            None,
        )
