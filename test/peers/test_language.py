"""The text metrics against sacreBLEU, rouge-score and jiwer, on seeded random text."""

import logging
import random
import unittest

import jiwer
from rouge_score.rouge_scorer import RougeScorer
from sacrebleu.metrics import BLEU, CHRF

import database

logging.getLogger("sacrebleu").setLevel(logging.ERROR)

# Every character here is old enough for all versions of Unicode to agree on its category.
PIECES = [
    ["the", "a", "cat", "Cat", "sat", "running", "ponies", "it's", "well-known", "U.S.", "x"],
    ["0", "5", "42", "3.5", "1,000", "1-2", "٣", "²", "½", "５"],
    list(".,-.,-.,'\"!?()[]{}<>&;:/\\_@#$%^*+=|~`"),
    list("—–“”«»…¿·€©±→。，、！"),
    ["&quot;", "&amp;", "&lt;", "&gt;", "&amp;lt;", "&amp;quot;", "<skipped>", "-\n", "&", "amp;"],
    ["\n", "\r\n", "\t", "\x0b", "\x1c", "\x85", "\xa0", "\u1680", "\u2003", "\u2028", "\u3000"],
    ["\u200b", "\ufeff", "\u0301", "e\u0301", "\u200d", "\x01", "\x7f", "\xad"],
    ["день", "Добрый", "ΟΔΟΣ", "Σ", "İ", "\u212a", "ß", "café", "Ⱥ", "مرحبا", "हिन्दी"],
    ["中", "文", "日本語", "かな", "カー", "한글", "ไทย", "\U00020000", "\u9fbb", "\u9fbc", "ｶ"],
    ["😀", "❤\ufe0f", "👍🏽", "🇩🇪"],
]
SUFFIXES = """s es ies sses ss ed ied eed ing y e ll at bl iz ational tional enci anci izer bli abli
    alli entli eli ousli fulli logi ization ation ator alism iveness fulness ousness aliti iviti
    biliti icate ative alize iciti ical ful ness al ance ence er ic able ible ant ement ment ent
    sion tion ion ou ism ate iti ous ive ize ly ally logy""".split()  # noqa: SIM905
IRREGULAR = """skies dying lying tying innings outings cannings inning outing canning news howe
    proceed exceed succeed""".split()  # noqa: SIM905
VARIANTS = [f"rouge{n}" for n in range(1, 10)] + ["rougeL", "rougeLsum"]


def random_segment(rng):
    """References and a hypothesis that are edits of one text, so that long n-grams match."""
    pool = [piece for kind in rng.sample(PIECES, rng.randint(1, 5)) for piece in kind]
    pool = rng.sample(pool, min(len(pool), rng.choice([2, 5, 50])))
    spacing = rng.choice([0, 0.3, 0.9])

    def piece():
        return rng.choice(pool) + (" " if rng.random() < spacing else "")

    base = [piece() for _ in range(rng.choice([0, 1, 2, 3, 6, 12, 30, 30, 150]))]

    def edit():
        rate = rng.choice([0, 0.05, 0.2, 0.6])
        edited = (
            rng.choice(["", piece(), p + piece()]) if rng.random() < rate else p for p in base
        )
        return "" if rng.random() < 0.04 else "".join(edited)

    return [edit() for _ in range(rng.choice([1, 1, 2, 3]))], edit()


def load(segments):
    def literal(texts):
        escaped = (text.replace("\\", "\\\\").replace('"', '\\"') for text in texts)
        return "{" + ",".join(f'"{text}"' for text in escaped) + "}"

    rows = [(i, literal(refs), hypothesis) for i, (refs, hypothesis) in enumerate(segments)]
    database.load("segments", "id int, refs text[], hypothesis text", rows)


def of_each_row(expression):
    rows = database.query(f"SELECT {expression} AS value FROM segments ORDER BY id")
    return [row["value"] for row in rows]


class Language(unittest.TestCase):
    CORPUS_SIZE = 5

    def setUp(self):
        self.rng = random.Random(self.id())
        self.segments = [random_segment(self.rng) for _ in range(3000)]
        load(self.segments)

    def assert_close(self, ours, theirs, context):
        for a, b in zip(ours, theirs, strict=True):
            self.assertAlmostEqual(a, b, delta=1e-12, msg=ascii(context))

    def corpora(self, expression):
        """Our value for each small corpus, with its hypotheses and streams of references."""
        rows = database.query(
            f"SELECT {expression} AS value FROM segments"
            f" GROUP BY id / {self.CORPUS_SIZE} ORDER BY id / {self.CORPUS_SIZE}"
        )
        for i, row in enumerate(rows):
            corpus = self.segments[i * self.CORPUS_SIZE : (i + 1) * self.CORPUS_SIZE]
            streams = [[r[n] if n < len(r) else None for r, _ in corpus] for n in range(3)]
            yield row["value"], [hypothesis for _, hypothesis in corpus], streams

    def compare_sentences(self, expression, peer):
        for ours, (refs, hypothesis) in zip(of_each_row(expression), self.segments, strict=True):
            theirs = peer.sentence_score(hypothesis, refs).score / 100
            self.assert_close([ours], [theirs], (expression, refs, hypothesis))

    def compare_rouge(self, variants, stem, tokenizer):
        scorer = RougeScorer(variants, use_stemmer=stem)
        calls = ", ".join(
            f"rouge(refs, hypothesis, '{variant}', '{measure}', {stem}, '{tokenizer}')"
            for variant in variants
            for measure in ("precision", "recall", "f1")
        )
        for ours, segment in zip(of_each_row(f"ARRAY[{calls}]"), self.segments, strict=True):
            scores = scorer.score_multi(*segment)
            self.assert_close(ours, [x for v in variants for x in scores[v]], segment)

    def test_bleu(self):
        for tokenizer in ("13a", "intl", "zh", "char", "none"):
            arguments = f"(refs, hypothesis, '{tokenizer}')"
            self.compare_sentences(
                f"sentence_bleu{arguments}", BLEU(tokenize=tokenizer, effective_order=True)
            )
            for ours, *corpus in self.corpora(f"bleu_report{arguments}"):
                theirs = BLEU(tokenize=tokenizer).corpus_score(*corpus)
                self.assert_close(
                    [ours.pop("bleu"), *ours.pop("precisions"), *ours.values()],
                    [percent / 100 for percent in (theirs.score, *theirs.precisions)]
                    + [theirs.bp, theirs.sys_len, theirs.ref_len],
                    (tokenizer, corpus),
                )

    def test_chrf(self):
        for word_order in (0, 1, 2, 6):
            arguments = f"(refs, hypothesis, {word_order})"
            peer = CHRF(word_order=word_order)
            self.compare_sentences(f"sentence_chrf{arguments}", peer)
            for ours, *corpus in self.corpora(f"chrf{arguments}"):
                self.assert_close([ours], [peer.corpus_score(*corpus).score / 100], corpus)

    def compare_error_rates(self):
        # jiwer does not split at whitespace that is a single character other than a space.
        measures = {
            "wer": (jiwer.wer, lambda text: " ".join(text.split())),
            "cer": (jiwer.cer, str),
        }
        for name, (peer, prepare) in measures.items():
            ours = of_each_row(f"sentence_{name}(refs[1], hypothesis)")
            for value, (refs, hypothesis) in zip(ours, self.segments, strict=True):
                self.assert_rate(value, peer, [prepare(refs[0])], [prepare(hypothesis)])
            for value, hypotheses, streams in self.corpora(f"{name}(refs[1], hypothesis)"):
                self.assert_rate(
                    value, peer, [*map(prepare, streams[0])], [*map(prepare, hypotheses)]
                )

    def assert_rate(self, ours, peer, references, hypotheses):
        if "".join(references).strip():
            self.assert_close([ours], [peer(references, hypotheses)], (references, hypotheses))
        else:
            self.assertIsNone(ours)

    def test_error_rates(self):
        self.compare_error_rates()

    def test_error_rates_of_long_texts_with_gaps(self):
        def garble(words, vocabulary):
            words = list(words)
            for _ in range(self.rng.choice([0, 1, 2, 5, 40])):
                start = self.rng.randint(0, len(words))
                lost, gained = self.rng.choices([0, 1, 3, 63, 64, 65, 130, 300], k=2)
                words[start : start + lost] = self.rng.choices(vocabulary, k=gained)
            return " ".join(words)

        def segment():
            vocabulary = [chr(0x4E00 + i) for i in range(self.rng.choice([2, 5, 500]))]
            words = self.rng.choices(vocabulary, k=self.rng.choice([64, 128, 500, 1500]))
            return [garble(words, vocabulary)], garble(words, vocabulary)

        self.segments = [segment() for _ in range(300)]
        load(self.segments)
        self.compare_error_rates()

    def test_rouge_ascii_tokenizer_on_any_text(self):
        self.compare_rouge(VARIANTS, False, "ascii")

    def test_rouge_unicode_tokenizer_on_ascii_text(self):
        def strip(text):
            return text.encode("ascii", "ignore").decode()

        self.segments = [([strip(r) for r in refs], strip(h)) for refs, h in self.segments]
        load(self.segments)
        self.compare_rouge(VARIANTS, True, "unicode")

    def test_rouge_on_long_lines_of_few_words(self):
        def text():
            length = self.rng.choice([63, 64, 65, 128, 129, 300])
            weights = [30, 30, 10, 3, self.rng.choice([0, 1, 8])]
            return " ".join(self.rng.choices(["a", "b", "c", "d", "\n"], weights, k=length))

        self.segments = [([text(), text()], text()) for _ in range(300)]
        load(self.segments)
        self.compare_rouge(["rougeL", "rougeLsum"], False, "ascii")

    def test_stemmer(self):
        # Each made-up word is set against its prefixes, with the endings that a stem can gain.
        def word():
            start = self.rng.choices("aeiouyybclnrsstwxz1", k=self.rng.randint(0, 6))
            return "".join(start + self.rng.choices(SUFFIXES, k=self.rng.randint(1, 3)))

        def relatives(word):
            endings = ("", "e", "i", "y", "ie", "le", "s")
            stems = [word[:n] + ending for n in range(1, len(word) + 1) for ending in endings]
            return " ".join(stems)

        words = IRREGULAR + [word() for _ in range(12000)]
        self.segments = [([relatives(w)], f"{w} " * 7 * len(w)) for w in words]
        load(self.segments)
        self.compare_rouge(["rouge1"], True, "ascii")
