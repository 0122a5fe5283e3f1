"""Metrics of probabilities and of several labels against scikit-learn, on seeded random inputs."""

import unittest
import warnings
from functools import partial

import numpy as np
from scipy import special
from sklearn import metrics

from database import load, query

GROUPS = 24


def literal(values):
    return "{" + ",".join(map(str, values)) + "}"


class GroupTest(unittest.TestCase):
    def check(self, expression, peer, where="true"):
        rows = query(f"SELECT g, {expression} AS value FROM t WHERE {where} GROUP BY g")
        self.assertGreaterEqual(len(rows), GROUPS // 2)
        with self.subTest(expression), warnings.catch_warnings(action="ignore"):
            for row in rows:
                got = np.array(row["value"], dtype=float)
                expected = peer(*self.groups[row["g"]])
                np.testing.assert_allclose(got, expected, rtol=1e-12, atol=1e-13, err_msg=row["g"])


def draw_probabilities(random, group):
    """Every class occurs, some rarely. Odd groups are full of ties and zeros."""
    size = int(random.choice([15, 60, 400]))
    count = int(random.choice([3, 5, 12]))
    label = random.choice(count, size, p=random.dirichlet(np.ones(count)))
    label[:count] = range(count)
    logits = random.normal(np.eye(count)[label] * random.uniform(-1, 4), 2)
    probabilities = special.softmax(logits, axis=1)
    return label, random.multinomial(16, probabilities) / 16 if group % 2 else probabilities


class Probabilities(GroupTest):
    @classmethod
    def setUpClass(cls):
        random = np.random.default_rng(20260301)
        cls.groups = [draw_probabilities(random, group) for group in range(GROUPS)]
        rows = []
        for group, arrays in enumerate(cls.groups):
            for label, p in zip(*arrays, strict=True):
                order = random.permutation(len(p))
                classes = literal(f"c{k}" for k in order)
                rows.append((group, label, literal(p), f"c{label}", literal(p[order]), classes))
        load("t", "g int, label int, p float8[], name text, mixed float8[], classes text[]", rows)

    def check_both(self, metric, option, peer, where="true"):
        """By position, and by name with the classes of each row in another order."""
        for row in ("label, p", "name, mixed, classes"):
            self.check(f"{metric}({row}{option})", peer, where)

    def test_areas(self):
        for average in ("macro", "weighted"):
            auc = partial(metrics.roc_auc_score, multi_class="ovr", average=average)
            self.check_both("multiclass_roc_auc", f", '{average}'", auc)
            precision = partial(metrics.average_precision_score, average=average)
            self.check_both("multiclass_average_precision", f", '{average}'", precision)

    def test_losses(self):
        self.check_both("multiclass_log_loss", "", metrics.log_loss)
        self.check_both("multiclass_brier_score", "", metrics.brier_score_loss)

    def test_top_k(self):
        """Without ties, which scikit-learn breaks by position."""
        for k in (1, 2, 4):
            peer = partial(metrics.top_k_accuracy_score, k=k)
            self.check_both("top_k_accuracy", f", {k}", peer, "g % 2 = 0")

    def test_predicted_class(self):
        self.check(
            "accuracy(label, predicted_class(p))",
            lambda label, p: metrics.accuracy_score(label, p.argmax(axis=1)),
        )


def draw_labels(random):
    """The first three classes occur. Others may not, and rows may be empty."""
    shape = int(random.choice([3, 30, 300])), int(random.choice([4, 10, 40]))
    labels = random.random(shape) < random.choice([0.03, 0.3])
    preds = labels ^ (random.random(shape) < random.choice([0.01, 0.2]))
    labels[0, :3] = preds[0, 0] = True
    return labels, preds


def on_seen_classes(peer):
    """Sets do not tell of a class that is on neither side."""

    def apply(labels, preds):
        seen = (labels | preds).any(axis=0)
        return peer(labels[:, seen], preds[:, seen])

    return apply


class SeveralLabels(GroupTest):
    @classmethod
    def setUpClass(cls):
        random = np.random.default_rng(20260301)
        cls.groups = [draw_labels(random) for _ in range(GROUPS // 2)]

        def as_set(vector):
            members = np.flatnonzero(vector)
            return literal(random.permutation([*members, *members[:1]]))

        rows = (
            (group, *map(literal, vectors), *map(as_set, vectors))
            for group, arrays in enumerate(cls.groups)
            for vectors in zip(*arrays, strict=True)
        )
        load("t", "g int, truth boolean[], guess boolean[], labels int[], preds int[]", rows)

    def check_both(self, call, peer):
        self.check(call.format("truth, guess"), peer)
        self.check(call.format("labels, preds"), on_seen_classes(peer))

    def test_averages(self):
        for name in ("precision", "recall", "f1", "jaccard"):
            for average in ("micro", "macro", "weighted", "samples"):
                peer = partial(getattr(metrics, f"{name}_score"), average=average)
                self.check_both(f"multilabel_{name}({{}}, '{average}')", peer)

    def test_whole_rows(self):
        self.check_both("subset_accuracy({})", metrics.accuracy_score)
        self.check_both("hamming_loss({})", metrics.hamming_loss)

    def test_report(self):
        self.check_both(
            """(SELECT array_agg(ARRAY[r.precision, r.recall, r.f1, r.support])
                FROM (SELECT multilabel_report({}) AS rows) report, unnest(rows) r)""",
            lambda labels, preds: np.transpose(
                metrics.precision_recall_fscore_support(labels, preds, zero_division=np.nan)
            ),
        )
