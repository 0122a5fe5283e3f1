-- Pictures

@template plot name subject
@fold {name} | s score_summary | text | Draws the {subject} as an SVG document
@transition {name}_step | text, score_summary
@final {name} | text
@aggregate {name}(name text, s score_summary) | plot | {name}_step | 16384 | {name}
	| Draws a labelled {subject} for each row in one SVG document
@end
@state plot
@plot roc_plot | ROC curve
@plot pr_plot | precision-recall curve
@plot calibration_plot | calibration curve

@fold roc_text_plot | s score_summary, width bigint DEFAULT 60, height bigint DEFAULT 20 | text
	| Draws the ROC curve in characters
