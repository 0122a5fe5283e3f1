-- Pictures

-- The options have no defaults, so that calibration_plot('name', $1) still means the aggregate.
@function calibration_plot(s score_summary, bins bigint, strategy text) | text | STRICT COST 1000
	| calibration_plot_binned | Draws the calibration curve over the given bins as an SVG document
@transition calibration_plot_binned_step | text, score_summary, bigint, text
@aggregate calibration_plot(name text, s score_summary, bins bigint, strategy text) | plot
	| calibration_plot_binned_step | 16384 | calibration_plot
	| Draws a labelled calibration curve over the given bins for each row in one SVG document

@function confusion_plot(cm confusion_matrix) | text | STRICT COST 1000 | confusion_plot
	| Draws the matrix as a heat map in an SVG document
