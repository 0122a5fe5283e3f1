"""Class and score metrics against scikit-learn and SciPy, on seeded random inputs."""

import unittest
import warnings

import numpy as np
from scipy import stats
from sklearn import calibration, metrics

from database import load, query

GROUPS = 120


def draw_weights(random, size, kind):
    return [np.ones(size), random.integers(1, 6, size) * 1.0, random.exponential(1, size)][kind % 3]


def draw_scores(random, group):
    """Both classes occur. Positives may be rare, and scores heavily tied."""
    size = int(random.choice([4, 30, 300, 3000]))
    label = random.random(size) < random.choice([0.5, 0.2, 0.01])
    label[:2] = True, False
    score = 1 / (1 + np.exp(-random.normal(label * random.uniform(-1, 3), 2)))
    decimals = random.choice([1, 2, 15])
    return label, score.round(decimals), draw_weights(random, size, group)


def draw_classes(random, group):
    size = int(random.choice([10, 100, 2000]))
    count = int(random.choice([3, 10, 200]))
    label = 2 + random.integers(count, size=size)
    pred = np.where(random.random(size) < 0.6, label, 2 + random.integers(count + 1, size=size))
    label[:2] = pred[:2] = 2, 3
    return label, pred, draw_weights(random, size, group)


class PeerTest(unittest.TestCase):
    @classmethod
    def prepare(cls, draw, columns):
        random = np.random.default_rng(20260301)
        cls.groups = [draw(random, group) for group in range(GROUPS)]
        rows = (
            (group, *row)
            for group, arrays in enumerate(cls.groups)
            for row in zip(*(array.tolist() for array in arrays), strict=True)
        )
        load("t", f"g int, {columns}, w float8", rows)

    def check(self, expression, peer, *, whole=False):
        """With "whole", only groups of whole weights, which the peer gets as repeated rows."""
        where = "WHERE g % 3 < 2" if whole else ""
        rows = query(f"SELECT g, {expression} AS value FROM t {where} GROUP BY g")
        self.assertGreaterEqual(len(rows), GROUPS // 2)
        with self.subTest(expression), warnings.catch_warnings(action="ignore"):
            for row in rows:
                truth, output, weight = self.groups[row["g"]]
                if whole:
                    copies = weight.astype(int)
                    expected = peer(truth.repeat(copies), output.repeat(copies))
                else:
                    expected = peer(truth, output, sample_weight=weight)
                got = np.array(row["value"], dtype=float)
                np.testing.assert_allclose(got, expected, rtol=1e-12, atol=1e-13, err_msg=row["g"])


def with_options(peer, **options):
    return lambda *arrays, **weight: peer(*arrays, **options, **weight)


def columns(names, call):
    """The columns of a set-returning function of the group's summary, as an array of rows."""
    return f"""(SELECT array_agg(ARRAY[{names}])
        FROM (SELECT score_summary(label, score, w) AS s FROM t rows WHERE g = t.g) one, {call})"""


class Scores(PeerTest):
    @classmethod
    def setUpClass(cls):
        cls.prepare(draw_scores, "label boolean, score float8")

    def test_areas_and_losses(self):
        for name, peer in (
            ("roc_auc", metrics.roc_auc_score),
            ("average_precision", metrics.average_precision_score),
            ("log_loss", metrics.log_loss),
            ("brier_score", metrics.brier_score_loss),
        ):
            self.check(f"{name}(label, score, w)", peer)
        for max_fpr in (0.01, 0.25, 1):
            self.check(
                f"partial_roc_auc(score_summary(label, score, w), {max_fpr})",
                with_options(metrics.roc_auc_score, max_fpr=max_fpr),
            )

    def test_curves(self):
        def roc(*arrays, **weight):
            return np.transpose(metrics.roc_curve(*arrays, drop_intermediate=False, **weight))

        def pr(*arrays, **weight):
            precision, recall, threshold = metrics.precision_recall_curve(*arrays, **weight)
            return np.transpose([precision[:-1], recall[:-1], threshold])[::-1]

        def best_f1(*arrays, **weight):
            precision, recall, _ = pr(*arrays, **weight).T
            return np.nanmax(2 * precision * recall / (precision + recall))

        self.check(columns("fpr, tpr, threshold", "roc_curve(s)"), roc)
        self.check(columns("precision, recall, threshold", "pr_curve(s)"), pr)
        self.check("best_f1(label, score, w)", best_f1)
        self.check(
            "best_youden_index(label, score, w)", lambda *a, **w: max(roc(*a, **w)[:, :2] @ [-1, 1])
        )

    def test_calibration(self):
        for bins in (1, 7, 10, 100):
            for strategy in ("uniform", "quantile"):
                curve = with_options(calibration.calibration_curve, n_bins=bins, strategy=strategy)
                self.check(
                    columns(
                        "positive_rate, mean_score", f"calibration_curve(s, {bins}, '{strategy}')"
                    ),
                    lambda *arrays, curve=curve: np.transpose(curve(*arrays)),
                    whole=True,
                )

    def test_scipy(self):
        def gini(label, score):
            pairs = label.sum() * (~label).sum()
            return 2 * stats.mannwhitneyu(score[label], score[~label]).statistic / pairs - 1

        def ks(label, score):
            return stats.ks_2samp(score[label], score[~label], method="asymp").statistic

        def wilson(label, _):
            return stats.binomtest(int(label.sum()), len(label)).proportion_ci(0.9, "wilson")

        def psi(label, score):
            edges = np.percentile(score[~label], np.linspace(0, 1, 11) * 100)[1:-1]
            values, rows = np.unique(score[~label], return_counts=True)
            heavy = values[rows > max(rows.sum() / 10, 1)]
            edges = np.unique(np.concatenate([edges, heavy, np.nextafter(heavy, -np.inf)]))
            before, now = (
                np.bincount(np.searchsorted(edges, part), minlength=len(edges) + 1) / len(part)
                for part in (score[~label], score[label])
            )
            before, now = (np.where(share > 0, share, 0.0001) for share in (before, now))
            return np.sum((now - before) * np.log(now / before))

        interval = "proportion_ci(sum(w) FILTER (WHERE label), sum(w), 0.9)"
        summary = "score_summary(false, score, w) FILTER (WHERE {} label)"
        self.check("gini(label, score, w)", gini, whole=True)
        self.check("ks_statistic(label, score, w)", ks, whole=True)
        self.check(f"ARRAY[({interval}).lower, ({interval}).upper]", wilson, whole=True)
        self.check(f"psi({summary.format('NOT')}, {summary.format('')})", psi, whole=True)

    def test_binary_classes(self):
        """Where a formula divides by zero, scikit-learn's default is 0."""
        for name, peer in (
            ("precision_score", metrics.precision_score),
            ("recall", metrics.recall_score),
            ("f1", metrics.f1_score),
            ("jaccard", metrics.jaccard_score),
            ("mcc", metrics.matthews_corrcoef),
            ("specificity", with_options(metrics.recall_score, pos_label=False)),
            ("npv", with_options(metrics.precision_score, pos_label=False)),
            ("youden_index", with_options(metrics.balanced_accuracy_score, adjusted=True)),
        ):
            self.check(
                f"coalesce({name}(label, score >= 0.5, w), 0)",
                lambda label, score, peer=peer, **weight: peer(label, score >= 0.5, **weight),
            )


class Classes(PeerTest):
    @classmethod
    def setUpClass(cls):
        cls.prepare(draw_classes, "label int, pred int")

    def test_overall(self):
        for name, peer in (
            ("accuracy", metrics.accuracy_score),
            ("error_rate", metrics.zero_one_loss),
            ("balanced_accuracy", metrics.balanced_accuracy_score),
            ("mcc", metrics.matthews_corrcoef),
            ("cohen_kappa", metrics.cohen_kappa_score),
        ):
            self.check(f"{name}(label, pred, w)", peer)

    def test_weighted_kappa(self):
        """Its distances are between places in "labels", so that lists the grades nobody gave."""
        for weights in ("linear", "quadratic"):
            peer = with_options(metrics.cohen_kappa_score, weights=weights, labels=range(204))
            self.check(f"weighted_kappa(confusion_matrix(label, pred, w), '{weights}')", peer)
            self.check(
                f"weighted_kappa(label, pred, '{weights}')",
                lambda label, pred, peer=peer, **_: peer(label, pred),
            )

    def test_averages(self):
        for average in ("macro", "micro", "weighted"):
            for call, peer in (
                ("precision_score({}", metrics.precision_score),
                ("recall({}", metrics.recall_score),
                ("f1({}", metrics.f1_score),
                ("jaccard({}", metrics.jaccard_score),
                ("fbeta({}, 0.5", with_options(metrics.fbeta_score, beta=0.5)),
            ):
                matrix = "confusion_matrix(label::text, pred::text, w)"
                self.check(
                    f"{call.format(matrix)}, '{average}')", with_options(peer, average=average)
                )

    def test_report(self):
        def report(*arrays, **weight):
            values = metrics.precision_recall_fscore_support(
                *arrays, zero_division=np.nan, **weight
            )
            return np.transpose(values)

        self.check(
            """(SELECT array_agg(ARRAY[precision, recall, f1, support]) FROM classification_report(
                (SELECT confusion_matrix(label, pred, w) FROM t rows WHERE g = t.g)))""",
            report,
        )
