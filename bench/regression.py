"""The regression metrics, beside the floor of their two columns."""

import tables
from report import heading
from session import Session
from speed import ROW_BY_ROW, compare

METRICS = "mae mse rmse max_error r2_score explained_variance mean_error mape wape smape"
FLOOR = "count(actual), sum(predicted)"


def over_sales(aggregates: str, groups: str = "") -> str:
    """Counts the groups' results, so that sending them is not timed."""
    return f"SELECT count(g) FROM (SELECT {aggregates} FROM sales {groups}) g"


def run() -> None:
    heading(f"Regression on {tables.ROWS:,} rows")
    tables.create(
        "sales",
        f"""SELECT actual, actual * exp(0.3 * {tables.NORMAL}) AS predicted,
            0.5 + random() AS weight,
            floor(random() * 100)::int AS store, floor(random() * 200000)::int AS product
        FROM (SELECT exp(3 + {tables.NORMAL}) AS actual
            FROM (SELECT generate_series(1, {tables.ROWS})) ids OFFSET 0) actuals""",
    )
    ten = ", ".join(f"{metric}(actual, predicted)" for metric in METRICS.split())
    weighted = ten.replace("predicted", "predicted, weight")
    with Session(ROW_BY_ROW, "work_mem = '256MB'") as session:
        for name, aggregates, groups, at_most in (
            ("all regression metrics but rmsle", ten, "", 1.3),
            ("the same and rmsle", f"{ten}, rmsle(actual, predicted)", "", None),
            ("the same ten with weights", weighted, "", None),
            ("the same ten by 100 stores", ten, "GROUP BY store", None),
            ("the same ten by 200,000 products", ten, "GROUP BY product", None),
            ("pinball_loss", "pinball_loss(actual, predicted, 0.9)", "", None),
        ):
            query, floor = over_sales(aggregates, groups), over_sales(FLOOR, groups)
            compare(session, name, query, floor, at_most)
    with Session() as session:
        compare(session, "the same ten, batch scan on", over_sales(ten), over_sales(FLOOR), 1.3)
        session.run("DROP TABLE sales")
