"""The ranking aggregates on simulated queries, against the floor with the same GROUP BY."""

import report
from session import Session

ROWS = 10_000_000
FLOOR = "count(relevance) + sum(score)"
NDCG_AT_10 = "ndcg_at_k(relevance, score, 10)"


def compare(
    session: Session, name: str, metric: str, group: str, at_most: float | None = None
) -> None:
    def query(value: str) -> str:
        return f"SELECT avg(v) FROM (SELECT {value} AS v FROM candidates GROUP BY {group}) queries"

    seconds, floor = report.interleave(
        lambda: session.run(query(metric)), lambda: session.run(query(FLOOR)), rounds=3
    )
    report.ratio(name, seconds, floor, at_most=at_most)


def lists() -> None:
    report.heading("Rankings: a million simulated lists of 10, with 3 relevant items each")
    with Session() as session:
        session.run("SELECT setseed(0.5)")
        session.run(f"""
            CREATE UNLOGGED TABLE lists AS
            SELECT (array_agg(item))[1:3] AS relevant, array_agg(item / 2) AS ranked
            FROM (SELECT i, (30 * random())::int AS item FROM generate_series(0, {ROWS - 1}) i) t
            GROUP BY i / 10""")
        seconds, overlap = report.interleave(
            lambda: session.run("SELECT avg(list_ndcg(relevant, ranked, 10)) FROM lists"),
            lambda: session.run("SELECT avg((relevant && ranked)::int) FROM lists"),
            rounds=3,
        )
        report.ratio("list_ndcg, k = 10", seconds, overlap, "x &&")
        session.run("DROP TABLE lists")


def candidates() -> None:
    report.heading("Rankings: 100,000 simulated queries of 100 candidates, a fifth relevant")
    with Session() as session:
        report.progress("making the table")
        session.run("SELECT setseed(0.5)")
        session.run(f"""
            CREATE UNLOGGED TABLE candidates AS
            SELECT i / 100 AS query, i / 10 AS small_query, relevance,
                random() + 0.1 * relevance AS score
            FROM (SELECT i, greatest(floor(15 * random())::int - 11, 0) AS relevance
                FROM (SELECT generate_series(0, {ROWS - 1}) AS i) numbers) grades""")
        session.run("VACUUM ANALYZE candidates")

        compare(session, "ndcg_at_k, k = 10, default work_mem", NDCG_AT_10, "query", 1.3)

        session.run("SET work_mem = '1GB'")
        compare(session, "ndcg_at_k, k = 10, groups in memory", NDCG_AT_10, "query", 1.3)
        compare(session, "ndcg without a cutoff", "ndcg(relevance, score)", "query")
        compare(session, "ndcg_at_k, a million queries of 10", NDCG_AT_10, "small_query")
        session.run("RESET work_mem")

        session.run("CREATE INDEX ON candidates (query)")
        session.run("SET enable_hashagg = off")
        compare(session, "ndcg_at_k, k = 10, rows from an index", NDCG_AT_10, "query", 1.3)
        session.run("DROP TABLE candidates")


def run() -> None:
    candidates()
    lists()
