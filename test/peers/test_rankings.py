"""The ranking aggregates against scikit-learn, on seeded random queries."""

import random
import unittest

from sklearn.metrics import average_precision_score, ndcg_score

import database


def random_queries(seed, draw_score):
    """Pairs of relevances and scores, each with something relevant."""
    rng = random.Random(seed)
    queries = []
    for _ in range(300):
        size = rng.choice([2, 3, 10, 50, 400])
        grades = [1] + rng.choices([0, 0, 0, 1, 2, 3, rng.random()], k=size - 1)
        queries.append((grades, [draw_score(rng) for _ in grades]))

    rows = [(i, *row) for i, query in enumerate(queries) for row in zip(*query, strict=True)]
    rng.shuffle(rows)
    database.load("candidates", "query int, relevance float8, score float8", rows)
    return queries


class Rankings(unittest.TestCase):
    def compare(self, expression, theirs):
        rows = database.query(
            f"SELECT {expression} AS value FROM candidates GROUP BY query ORDER BY query"
        )
        for row, value in zip(rows, theirs, strict=True):
            self.assertAlmostEqual(row["value"], value, delta=1e-12, msg=expression)

    def test_ndcg_with_ties(self):
        queries = random_queries(1, lambda rng: round(rng.gauss(0, 1), rng.choice([0, 1])))
        self.compare("ndcg(relevance, score)", [ndcg_score([g], [s]) for g, s in queries])
        for k in (1, 2, 10, 37, 1000):
            self.compare(
                f"ndcg_at_k(relevance, score, {k})", [ndcg_score([g], [s], k=k) for g, s in queries]
            )

    def test_average_precision_without_ties(self):
        # scikit-learn takes a tie as one step, which is not the expected value.
        queries = random_queries(2, random.Random.random)
        self.compare(
            "ranked_average_precision(relevance, score)",
            [average_precision_score([grade > 0 for grade in g], s) for g, s in queries],
        )
