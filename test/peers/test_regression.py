"""The regression metrics against scikit-learn, on seeded random groups."""

import unittest

import numpy as np
from sklearn import metrics

import database


def mean_of(term):
    return lambda y, p, sample_weight: np.average(term(y, p), weights=sample_weight)


# scikit-learn lacks the last three, which are given by their definitions.
PEERS = {
    "mae": metrics.mean_absolute_error,
    "mse": metrics.mean_squared_error,
    "rmse": metrics.root_mean_squared_error,
    "r2_score": metrics.r2_score,
    "explained_variance": metrics.explained_variance_score,
    "mape": metrics.mean_absolute_percentage_error,
    "rmsle": metrics.root_mean_squared_log_error,
    "max_error": lambda y, p, sample_weight: metrics.max_error(y, p),
    "mean_error": mean_of(lambda y, p: p - y),
    "smape": mean_of(lambda y, p: 2 * abs(p - y) / (abs(y) + abs(p))),
    "wape": lambda y, p, sample_weight: (
        np.average(abs(p - y), weights=sample_weight) / np.average(abs(y), weights=sample_weight)
    ),
}


def random_group(rng):
    """Sizes lie on both sides of a block's, and values are of either sign or only positive."""
    size = rng.choice([2, 3, 16, 17, 127, 128, 129, 700, 3001])
    unit = 10.0 ** rng.integers(-1, 7)
    noise = rng.choice([0.05, 0.5, 3]) * rng.standard_t(4, size)
    if rng.random() < 0.4:
        actual = unit * rng.normal(1, 2, size)
        predicted = actual + unit * noise
    else:
        actual = unit * rng.lognormal(0, 1, size)
        predicted = actual * np.exp(noise.clip(-9, 9))
    weights = rng.integers(1, 5, size) if rng.random() < 0.5 else rng.lognormal(0, 2, size)
    return actual, predicted, weights.astype(float)


class Regression(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        rng = np.random.default_rng(1)
        cls.groups = [random_group(rng) for _ in range(100)]
        rows = [
            (g, i % 5, *row)
            for g, group in enumerate(cls.groups)
            for i, row in enumerate(np.transpose(group).tolist())
        ]
        database.load("forecasts", "g int, piece int, y float8, p float8, w float8", rows)

    def assert_close(self, ours, theirs, name):
        # Near 0 these three are differences, and have only the digits of what cancelled.
        size = max(abs(theirs), name in ("r2_score", "explained_variance", "mean_error"))
        self.assertAlmostEqual(ours, theirs, delta=1e-12 * size, msg=name)

    def compare(self, arguments, source, weighted):
        calls = ", ".join(f"{name}({arguments})" for name in PEERS)
        rows = database.query(f"SELECT {calls} FROM {source} GROUP BY g ORDER BY g")
        for row, (y, p, w) in zip(rows, self.groups, strict=True):
            for name, peer in PEERS.items():
                if name == "rmsle" and min(y.min(), p.min()) <= -1:
                    self.assertIsNone(row[name])
                else:
                    theirs = peer(y, p, sample_weight=w if weighted else None)
                    self.assert_close(row[name], theirs, name)

    def test_rows(self):
        self.compare("y, p", "forecasts", weighted=False)

    def test_weights(self):
        self.compare("y, p, w", "forecasts", weighted=True)

    def test_rollup(self):
        pieces = "(SELECT g, regression_summary(y, p, w) AS s FROM forecasts GROUP BY g, piece) t"
        self.compare("rollup(s)", pieces, weighted=True)

    def test_pinball_loss(self):
        for quantile in (0, 0.1, 0.5, 1):
            rows = database.query(
                f"""SELECT pinball_loss(y, p, {quantile}) AS plain,
                pinball_loss(y, p, {quantile}, w) AS weighted
                FROM forecasts GROUP BY g ORDER BY g"""
            )
            for row, (y, p, w) in zip(rows, self.groups, strict=True):
                for name, weights in (("plain", None), ("weighted", w)):
                    theirs = metrics.mean_pinball_loss(y, p, alpha=quantile, sample_weight=weights)
                    self.assert_close(row[name], theirs, name)
