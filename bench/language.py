"""BLEU, chrF and ROUGE on WMT22 German to English, beside sacreBLEU and rouge-score."""

import csv
import math
import os
import statistics
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

import report
from session import Session

ROUGE_VARIANTS = ["rouge1", "rouge2", "rougeL"]


def compare(session: Session, name: str, ours: str, peer: Callable[[], float], goal: float) -> None:
    query = f"SELECT {ours} FROM translations"
    value, peer_value = float(session.run(query)), peer()
    if not math.isclose(value, peer_value, rel_tol=1e-9):
        raise SystemExit(f"{name} is {value} here and {peer_value} by its peer")

    seconds, peer_seconds = report.interleave(lambda: session.run(query), peer)
    detail = f"{1000 * peer_seconds:.0f} ms / {1000 * seconds:.1f} ms"
    report.figure(name, peer_seconds / seconds, "x as fast", at_least=goal, detail=detail)


def run() -> None:
    report.heading("Language: WMT22 German to English, one reference, one process each")
    data = Path(os.environ.get("METRICS_DATA", "")) / "mt_wmt22_de_en" / "data.csv"
    if not data.exists():
        report.progress("skipped: METRICS_DATA does not name a folder with mt_wmt22_de_en")
        return
    if not (find_spec("sacrebleu") and find_spec("rouge_score")):
        report.progress("skipped: sacrebleu and rouge-score are not installed")
        return

    from rouge_score.rouge_scorer import RougeScorer
    from sacrebleu.metrics.bleu import BLEU
    from sacrebleu.metrics.chrf import CHRF

    with data.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    references = [row["reference"] for row in rows]
    hypotheses = [row["hypothesis"] for row in rows]

    # sacreBLEU caches tokens for each metric object, so a new one meets the text as a user's does.
    def bleu() -> float:
        return float(BLEU().corpus_score(hypotheses, [references]).score) / 100

    def chrf() -> float:
        return float(CHRF().corpus_score(hypotheses, [references]).score) / 100

    def rouge() -> float:
        scores = map(RougeScorer(ROUGE_VARIANTS).score, references, hypotheses)
        return statistics.fmean(sum(score.fmeasure for score in row.values()) for row in scores)

    our_rouge = " + ".join(
        f"avg(rouge(reference, hypothesis, '{variant}', tokenizer => 'ascii'))"
        for variant in ROUGE_VARIANTS
    )
    with Session() as session:
        session.run(
            "CREATE TEMP TABLE translations (id int, hypothesis text, reference text, other text)"
        )
        session.run(f"\\copy translations FROM '{data}' (FORMAT csv, HEADER)")
        compare(session, "bleu against sacreBLEU", "bleu(reference, hypothesis)", bleu, 20)
        compare(session, "chrf against sacreBLEU", "chrf(reference, hypothesis)", chrf, 15)
        compare(session, "rouge 1, 2 and L against rouge-score", our_rouge, rouge, 20)
