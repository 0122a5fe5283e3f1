"""The simulated tables. Each is as narrow as its queries allow, which keeps their floor low."""

import functools
import os
import subprocess

from report import progress
from session import Session

ROWS = 10_000_000

# A normal variate, and the logit of a model with an AUC of about 0.84.
NORMAL = "sqrt(-2 * ln(1 - random())) * cos(2 * pi() * random())"
LOGIT = f"1.4 * ({NORMAL} + 1.4 * (label::int - 0.5)) - 0.94"
SCORE = "1 / (1 + exp(-logit))"

TABLES = {
    "standard": f"""{SCORE} AS score, round(1000 * {SCORE}) / 1000 AS rounded,
        floor(random() * 100)::int AS segment, floor(random() * 200000)::int AS user_id,
        label""",
    "weighted": f"{SCORE} AS score, 0.5 + random() AS weight, label",
    "paired": f"{SCORE} AS score, 1 / (1 + exp(-logit - {NORMAL})) AS score_b, label",
    "classes": "label::int AS label_int, (logit > 0)::int AS pred_int, label, logit > 0 AS pred",
}


@functools.cache
def enlarge_cache() -> None:
    """Restarts the sandbox's server with enough shared buffers to keep any table cached."""
    with Session() as session:
        session.run("ALTER SYSTEM SET shared_buffers = '4GB'")
        session.run("ALTER SYSTEM SET autovacuum = off")
    for action in ("stop", "start"):
        subprocess.run(["scripts/cluster", action, os.environ["PGHOST"]], check=True)


def simulated(columns: str, rows: int = ROWS, prevalence: float = 0.28) -> str:
    """A query for columns that are computed from a row's label and logit."""
    return f"""SELECT {columns} FROM (
        SELECT label, {LOGIT} AS logit FROM (
            SELECT random() < {prevalence} AS label FROM (SELECT generate_series(1, {rows})) ids
        ) labels OFFSET 0) logits"""


def create(name: str, query: str) -> None:
    enlarge_cache()
    progress(f"building {name}")
    with Session("work_mem = '1GB'") as session:
        session.run(f"DROP TABLE IF EXISTS {name}")
        session.run("SELECT setseed(0.5)")
        session.run(f"CREATE UNLOGGED TABLE {name} AS {query}")
        session.run(f"VACUUM (FREEZE, ANALYZE) {name}")
        session.run(f"SELECT count(*) FROM {name}")


@functools.cache
def need(name: str) -> None:
    create(name, simulated(TABLES[name]))
