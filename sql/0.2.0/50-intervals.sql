-- Intervals and tests

@row_type metric_estimate
	| metric text, value float8, lower float8, upper float8, std_error float8, n float8
	| A metric with its confidence interval
@row_type metric_comparison
	| metric text, a float8, b float8, difference float8, lower float8, upper float8,
	std_error float8, p_value float8, n_a float8, n_b float8
	| The difference a - b of a metric, with its confidence interval and two-sided test

@state units

@template inference type family rows cost
@function evaluate(summary {type}, level float8 DEFAULT 0.95) | SETOF metric_estimate
	| STRICT COST {cost} ROWS {rows} | evaluate_{family}
	| The metrics of a summary, each with its confidence interval
@function compare(summary_a {type}, summary_b {type}, level float8 DEFAULT 0.95)
	| SETOF metric_comparison | STRICT COST {cost} ROWS {rows} | compare_{family}
	| Tests each metric for a difference between two summaries of independent rows
@transition unit_step | {type}
@transition unit_pair_step | {type}, {type}
@final evaluate_{family}_units | metric_estimate[]
@final compare_{family}_units | metric_comparison[]
@aggregate evaluate_clustered(summary {type}) | units | unit_step | 65536 | evaluate_{family}_units
	| The metrics of one summary for each independent unit, each with its confidence interval
@aggregate compare_clustered(summary_a {type}, summary_b {type}) | units | unit_pair_step | 65536
	| compare_{family}_units
	| Tests each metric for a difference, given two summaries for each independent unit
@end
@inference confusion_matrix | matrix | 17 | 1000
@inference score_summary | scores | 5 | 10000
@inference regression_summary | regression | 8 | 1000

-- Two models on the same rows

@state triples
@final compare_classes | metric_comparison[]
@template compare_classes type step
@transition {step} | {type}, {type}, {type}
@aggregate compare_classes(label {type}, pred_a {type}, pred_b {type}) | triples | {step} | 512
	| compare_classes | Tests each class metric for a difference between two models on the same rows
@end
@compare_classes "any" | triples_step
@compare_classes boolean | triples_boolean_step
@compare_classes text | triples_text_step
@compare_classes smallint | triples_smallint_step
@compare_classes integer | triples_integer_step
@compare_classes bigint | triples_bigint_step

@final compare_scores | metric_comparison[]
@template compare_scores type step
@aggregate compare_scores(label {type}, score_a float8, score_b float8) | paired | {step} | 2048
	| compare_scores | Tests each score metric for a difference between two models on the same rows
@end
@compare_scores "any" | paired_step
@compare_scores boolean | paired_boolean_step
@compare_scores text | paired_text_step

@state regression_pair
@transition regression_pair_step | float8, float8, float8
@final compare_regressions | metric_comparison[]
@aggregate compare_regressions(actual float8, predicted_a float8, predicted_b float8)
	| regression_pair | regression_pair_step | 4096 | compare_regressions
	| Tests each regression metric for a difference between two models on the same rows

-- Generated texts

@state texts
@final evaluate_texts | metric_estimate[]
@final compare_texts | metric_comparison[]
@template text_inference type step
@transition texts_{step} | {type}, text
@transition tokenized_texts_{step} | {type}, text, text
@transition text_pair_{step} | {type}, text, text
@transition tokenized_text_pair_{step} | {type}, text, text, text
@aggregate evaluate_texts(reference {type}, hypothesis text) | texts | texts_{step} | 4096
	| evaluate_texts | BLEU, chrF and WER of a corpus, each with its confidence interval
@aggregate evaluate_texts(reference {type}, hypothesis text, tokenizer text) | texts
	| tokenized_texts_{step} | 4096 | evaluate_texts
	| BLEU, chrF and WER of a corpus, each with its confidence interval
@aggregate compare_texts(reference {type}, hypothesis_a text, hypothesis_b text) | texts
	| text_pair_{step} | 8192 | compare_texts
	| Tests BLEU, chrF and WER for a difference between two models on the same rows
@aggregate compare_texts(reference {type}, hypothesis_a text, hypothesis_b text, tokenizer text)
	| texts | tokenized_text_pair_{step} | 8192 | compare_texts
	| Tests BLEU, chrF and WER for a difference between two models on the same rows
@end
@text_inference text | step
@text_inference text[] | array_step

-- Means of a score of each row, and many tests at once

@state means
@transition mean_step | float8
@transition mean_pair_step | float8, float8
@final mean_ci | metric_estimate
@final mean_test_paired | metric_comparison
@aggregate mean_ci(x float8) | means | mean_step | 1024 | mean_ci
	| The mean with Student''s 95% confidence interval
@aggregate mean_test_paired(a float8, b float8) | means | mean_pair_step | 1024 | mean_test_paired
	| Student''s test of the mean difference of paired values

@function adjusted_p_value(p float8, method text DEFAULT 'holm') | float8 | WINDOW
	| adjusted_p_value | A p-value adjusted for the number of tests in its partition
