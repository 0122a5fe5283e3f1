-- Regression and forecasts

@stored_type regression_summary | regression | Sums and moments of the errors of a regression
@state regression
@transition regression_step | float8, float8
@transition regression_weighted_step | float8, float8, float8
@transition regression_rollup_step | regression_summary

-- A state takes 150 bytes for a few rows and 900 for a hundred. It stops growing at 2,700.
@template regression_aggregates name final comment
@aggregate {name}(actual float8, predicted float8) | regression | regression_step | 1024 | {final}
	| {comment}
@aggregate {name}(actual float8, predicted float8, weight float8) | regression
	| regression_weighted_step | 1024 | {final} | {comment}
@end
@template regression_forms name symbol comment
@regression_aggregates {name} | {symbol} | {comment}
@function {name}(s regression_summary) | float8 | STRICT COST 10 | {symbol} | {comment}
@end
@template regression_metric name comment
@final {name} | float8
@regression_forms {name} | {name} | {comment}
@end
@final regression_summary | regression_summary
@regression_aggregates regression_summary | regression_summary
	| Summarizes the errors of a regression in a value of constant size
@aggregate rollup(s regression_summary) | regression | regression_rollup_step | 576
	| regression_summary | Merges regression summaries into the summary of all their rows

@regression_metric mae | Mean absolute error
@regression_metric mse | Mean squared error
@regression_metric rmse | Root of the mean squared error
@regression_metric max_error | The largest absolute error
@regression_metric r2_score | R squared: 1 - squared error / variance of the actual values
@regression_metric explained_variance | 1 - variance of the errors / variance of the actual values
@regression_metric mean_error | The bias: the mean of predicted - actual
@regression_metric mape | Mean absolute percentage error, as a fraction
@regression_metric wape | Sum of absolute errors over the sum of absolute actual values
@regression_metric smape | Symmetric mean absolute percentage error, from 0 to 2
@regression_metric rmsle | Root of the mean squared error of log(1 + value)
@regression_forms mean_absolute_error | mae | Same as mae
@regression_forms mean_squared_error | mse | Same as mse
@regression_forms root_mean_squared_error | rmse | Same as rmse
@regression_forms mean_absolute_percentage_error | mape | Same as mape

@transition pinball_loss_step | float8, float8, float8
@transition pinball_loss_weighted_step | float8, float8, float8, float8
@final pinball_loss | float8
@aggregate pinball_loss(actual float8, predicted float8, quantile float8) | sums
	| pinball_loss_step | 128 | pinball_loss | Mean pinball loss of predicted quantiles
@aggregate pinball_loss(actual float8, predicted float8, quantile float8, weight float8) | sums
	| pinball_loss_weighted_step | 128 | pinball_loss | Mean pinball loss of predicted quantiles
