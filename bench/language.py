"""The text metrics on WMT22 and LibriSpeech, beside sacreBLEU, rouge-score and jiwer."""

import csv
import math
import os
import statistics
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import report
from session import Session

ROUGE_VARIANTS = ["rouge1", "rouge2", "rougeL"]

# LibriSpeech test-clean has 2,620 utterances in 5.4 hours.
UTTERANCES_AN_HOUR = 490


def compare(session: Session, name: str, ours: str, peer: Callable[[], float], goal: float) -> None:
    query = f"SELECT {ours} FROM segments"
    value, peer_value = float(session.run(query)), peer()
    if not math.isclose(value, peer_value, rel_tol=1e-9):
        raise SystemExit(f"{name} is {value} here and {peer_value} by its peer")

    seconds, peer_seconds = report.interleave(lambda: session.run(query), peer)
    detail = f"{1000 * peer_seconds:.0f} ms / {1000 * seconds:.1f} ms"
    report.figure(name, peer_seconds / seconds, "x as fast", at_least=goal, detail=detail)


def find_data(folder: str, *peers: str) -> Path | None:
    data = Path(os.environ.get("METRICS_DATA", "")) / folder / "data.csv"
    if not data.exists():
        report.progress(f"skipped: METRICS_DATA does not name a folder with {folder}")
        return None
    if not all(map(find_spec, peers)):
        report.progress(f"skipped: this needs {' and '.join(peers)}")
        return None
    return data


def read_columns(data: Path, *names: str) -> list[list[str]]:
    with data.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    return [[row[name] for row in rows] for name in names]


def load(session: Session, data: Path, columns: str) -> None:
    session.run(f"CREATE TEMP TABLE segments ({columns})")
    session.run(f"\\copy segments FROM '{data}' (FORMAT csv, HEADER)")


def translation() -> None:
    report.heading("Language: WMT22 German to English, one reference, one process each")
    data = find_data("mt_wmt22_de_en", "sacrebleu", "rouge_score")
    if data is None:
        return

    from rouge_score.rouge_scorer import RougeScorer
    from sacrebleu.metrics.bleu import BLEU
    from sacrebleu.metrics.chrf import CHRF

    references, hypotheses = read_columns(data, "reference", "hypothesis")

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
        load(session, data, "id int, hypothesis text, reference text, other text")
        compare(session, "bleu against sacreBLEU", "bleu(reference, hypothesis)", bleu, 20)
        compare(session, "chrf against sacreBLEU", "chrf(reference, hypothesis)", chrf, 15)
        compare(session, "rouge 1, 2 and L against rouge-score", our_rouge, rouge, 20)


def speech() -> None:
    report.heading("Language: LibriSpeech test-clean, one process each")
    data = find_data("asr_librispeech", "jiwer")
    if data is None:
        return

    import jiwer

    texts = read_columns(data, "reference", "baseline")
    with Session() as session:
        load(session, data, "id text, reference text, baseline text, with_lm text")
        for name, peer in (("wer", jiwer.wer), ("cer", jiwer.cer)):
            ours = f"{name}(reference, baseline)"
            compare(session, f"{name} against jiwer", ours, partial(peer, *texts), 10)

        # Edits take longest to count where the texts have least in common.
        session.run(f"""
            CREATE TEMP TABLE hour AS
            SELECT string_agg(reference, ' ') AS reference, string_agg(baseline, ' ') AS heard,
                reverse(string_agg(baseline, ' ')) AS unrelated
            FROM (SELECT * FROM segments ORDER BY id LIMIT {UTTERANCES_AN_HOUR}) utterances""")
        for name in ("wer", "cer"):
            for hypothesis in ("heard", "unrelated"):
                query = f"SELECT {name}(reference, {hypothesis}) FROM hour"
                [seconds] = report.interleave(partial(session.run, query))
                report.figure(f"{name}, an hour in one row, {hypothesis}", seconds, "s", at_most=1)


def run() -> None:
    translation()
    speech()
