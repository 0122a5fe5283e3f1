"""Scores of awkward shapes: how fast they sort, and how well a sketch bounds their AUC."""

from functools import partial

import tables
from report import figure, heading, interleave, ratio
from session import Session

AUC = "SELECT roc_auc(label, score) FROM {}"

# What follows "SELECT ... AS score, label FROM logits".
SORTED_SHAPES = {
    "sorted": (tables.SCORE, "ORDER BY 1"),
    "reversed": (tables.SCORE, "ORDER BY 1 DESC"),
    "all equal": ("0.5::float8", ""),
    "a narrow band": ("0.5 + logit * 1e-9", ""),
    "saturated at 0 and 1": ("least(greatest(0.5 + logit / 2, 0), 1)", ""),
    "hundreds of binades": ("exp(40 * logit)", ""),
}

SKETCHED_SHAPES = {
    "probabilities": tables.SCORE,
    "logits": "logit",
    "click rates": "1 / (1 + exp(6 - logit))",
    "saturated": "1 / (1 + exp(-6 * logit))",
    "near 1": "1 / (1 + exp(-10 - logit))",
    "credit scores": "650 + 40 * logit",
    "a narrow band": "0.5 + logit * 1e-9",
}


def time_shape(session: Session, name: str, query: str) -> None:
    tables.create("shaped", query)
    shaped, standard = interleave(
        *(partial(session.run, AUC.format(table)) for table in ("shaped", "plain")), rounds=3
    )
    ratio(f"roc_auc, {name}", shaped, standard, "x standard", 1.5)


def run() -> None:
    heading("Shapes of scores")
    tables.create("logits", tables.simulated("logit, label"))
    tables.create("plain", f"SELECT {tables.SCORE} AS score, label FROM logits")

    with Session() as session:
        for name, (score, order) in SORTED_SHAPES.items():
            time_shape(session, name, f"SELECT {score} AS score, label FROM logits {order}")
        time_shape(
            session, "1 positive in 10,000", "SELECT score, random() < 1e-4 AS label FROM plain"
        )

        for name, score in SKETCHED_SHAPES.items():
            width, size = session.run(
                f"""SELECT upper - lower, pg_column_size(s)
                FROM (SELECT score_sketch(label, {score}) AS s FROM logits) t, roc_auc_bounds(s)"""
            ).split("|")
            figure(f"sketch of {name}: bounds", float(width), "wide", at_most=0.002)
            figure(f"sketch of {name}: size", int(size) / 1000, "kB", at_most=100)
        session.run("DROP TABLE logits, plain, shaped")
