"""drift() against SciPy, on seeded random pairs of samples."""

import unittest
import warnings
from collections import Counter

import numpy as np
from scipy import stats
from scipy.spatial.distance import jensenshannon

import database

SIZES = [1, 8, 30, 70, 300, 2000]


def with_gaps(rng, values):
    share = rng.choice([0, 0, 0.02, 0.6])
    return [None if rng.random() < share else value for value in values.tolist()]


def drifts(kind, pairs, bins):
    rows = [(g, side, x) for g, pair in enumerate(pairs) for side in (0, 1) for x in pair[side]]
    database.load("samples", f"g int, side int, x {kind}", rows)
    return database.query(
        f"""SELECT d.* FROM (SELECT g, feature_summary(x) FILTER (WHERE side = 0) AS r,
            feature_summary(x) FILTER (WHERE side = 1) AS c FROM samples GROUP BY g) t,
        drift(r, c, {bins}) d ORDER BY g"""
    )


def present(sample):
    return np.array([x for x in sample if x is not None])


def ks(reference, current):
    with warnings.catch_warnings(action="ignore"):  # about its p-value, which is not used
        return stats.ks_2samp(reference, current).statistic


def with_missing(table, pair):
    return [cell for cell in [*table, [sample.count(None) for sample in pair]] if any(cell)]


def quantile_table(pair, basis, bins):
    edges = np.percentile(basis, np.linspace(0, 1, bins + 1) * 100)[1:-1]
    counts = [np.bincount(np.searchsorted(edges, present(side)), minlength=bins) for side in pair]
    return [cell for cell in np.transpose(counts).tolist() if any(cell)]


def p_value(table, ordered):
    """Of (reference, current) counts, of which the first "ordered" are ranges of numbers."""
    cells = [np.array(cell) for cell in table]
    totals = np.sum(cells, axis=0)
    while len(cells) > 1:
        smallest, *others = sorted(range(len(cells)), key=lambda i: cells[i].sum())
        if cells[smallest].sum() * totals.min() >= 5 * totals.sum():
            return stats.chi2_contingency(cells, correction=False).pvalue
        neighbours = [i for i in others if abs(i - smallest) == 1 and max(i, smallest) < ordered]
        cells[(neighbours or others)[0]] += cells[smallest]
        del cells[smallest]
        ordered -= smallest < ordered
    return None


class Drift(unittest.TestCase):
    def assert_close(self, ours, theirs, name):
        if theirs is None:
            self.assertIsNone(ours, name)
        else:
            noise = 0 if name == "p_value" else 1e-13
            self.assertAlmostEqual(ours, theirs, delta=1e-10 * theirs + noise, msg=name)

    def compare_distances(self, row, table):
        shares = np.transpose(table / np.sum(table, axis=0))
        before, now = np.where(shares > 0, shares, 0.0001)
        self.assert_close(row["psi"], np.sum((now - before) * np.log(now / before)), "psi")
        self.assert_close(row["jensen_shannon"], jensenshannon(*shares, base=2), "jensen_shannon")

    def test_categories(self):
        rng = np.random.default_rng(1)
        pairs = [
            [
                with_gaps(rng, (rng.zipf(rng.choice([1.3, 1.5]), size) % count).astype(str))
                for size in rng.choice(SIZES, 2)
            ]
            for count in rng.choice([2, 5, 12, 500], 100)
        ]
        for bins in (3, 40):
            for row, pair in zip(drifts("text", pairs, bins), pairs, strict=True):
                sides = [Counter(present(sample)) for sample in pair]
                both = sides[0] + sides[1]
                names = sorted(both, key=lambda name, both=both: (-both[name], name))
                groups = [[name] for name in names[:bins]] + [names[bins:]]
                table = [[sum(side[name] for name in group) for side in sides] for group in groups]
                self.compare_distances(row, with_missing(table, pair))
                self.assert_close(row["p_value"], p_value(with_missing(table, pair), 0), "p_value")

    def test_continuous_numbers(self):
        rng = np.random.default_rng(2)
        pairs = [
            [with_gaps(rng, rng.normal(rng.choice([0, 0.3]), 1, size)) for size in sizes]
            for sizes in rng.choice(SIZES[2:], (100, 2))
        ]
        for bins in (10, 37):
            for row, pair in zip(drifts("float8", pairs, bins), pairs, strict=True):
                reference, current = map(present, pair)
                table = quantile_table(pair, reference, bins)
                self.compare_distances(row, with_missing(table, pair))
                if len(reference) < 50 * bins and len(current) > 3 * len(reference):
                    table = quantile_table(pair, current, bins)
                theirs = p_value(with_missing(table, pair), len(table))
                self.assert_close(row["p_value"], theirs, "p_value")

    def test_distances_with_ties(self):
        rng = np.random.default_rng(3)
        pairs = [
            [
                (unit * rng.standard_t(3, size).round(rng.choice([0, 1, 9]))).tolist()
                for size in rng.choice(SIZES, 2)
            ]
            for unit in 10.0 ** rng.integers(0, 9, 100)
        ]
        for row, pair in zip(drifts("float8", pairs, 10), pairs, strict=True):
            self.assert_close(row["ks"], ks(*pair), "ks")
            self.assert_close(row["wasserstein"], stats.wasserstein_distance(*pair), "wasserstein")

    def test_distances_of_sketches(self):
        rng = np.random.default_rng(4)
        pairs = [
            [
                (origin + rng.normal(0, 1, sizes[0])).tolist(),
                (origin + rng.normal(shift, 1, sizes[1])).tolist(),
            ]
            for origin, shift in ((0, 0), (0, 0.2), (1e9, 0.2))
            for sizes in ((30_000, 100), (5000, 30_000))
        ]
        for row, pair in zip(drifts("float8", pairs, 10), pairs, strict=True):
            self.assertAlmostEqual(row["ks"], ks(*pair), delta=0.002)
            theirs = stats.wasserstein_distance(*pair)
            self.assertAlmostEqual(row["wasserstein"], theirs, delta=0.002)
