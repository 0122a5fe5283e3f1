# Real predictions against the values of scikit-learn, pROC and yardstick, to 1e-12.
use strict;
use warnings;

use Database;
use Test::More;

my $data = $ENV{METRICS_DATA} or plan skip_all => 'METRICS_DATA does not name the folder of real data';
my $db   = Database->create('classification_data');

my %sets = (
	asah => [ 'outcome text, s100b float8, ndka float8, wfns int, gender text', "outcome = 'Poor'" ],
	rocr_hiv => [ 'model text, fold int, row_in_fold int, label int, score float8', 'label' ],
	two_class_example => [ 'truth text, p_class1 float8, predicted text', "truth = 'Class1'" ],
	hpc_cv => [ 'obs text, pred text, p_vf float8, p_f float8, p_m float8, p_l float8, resample text', 'obs' ]);

# Y, S and P stand for the label, the score and the predicted class; CM and SUM for their summaries.
my $grades        = "'{VF, F, M, L}'::text[]";
my $probabilities = "ARRAY[p_vf, p_f, p_m, p_l], $grades";
my %expressions   = (
	(map { $_ => "$_(Y, S)" } qw(roc_auc average_precision youden_threshold log_loss)),
	(map { $_ => "$_(Y, P)" } qw(accuracy balanced_accuracy mcc npv specificity)),
	(map { $_ => "(confusion_counts(CM)).$_" } qw(tp fp fn tn)),
	(map { $_ => "$_(CM, '{average}')" } qw(f1 recall)),
	(map { ("youden_$_" => "$_(confusion_at(SUM, youden_threshold(SUM)))") } qw(sensitivity specificity)),
	(map { ("delong_ci_$_"      => "(roc_auc_ci(SUM, {level})).$_") } qw(lower upper)),
	(map { ("delong_diff_ci_$_" => "(roc_auc_test_paired(Y, S, {score2})).$_") } qw(lower upper)),
	precision           => "precision_score(CM, '{average}')",
	fbeta               => 'fbeta(CM, {beta})',
	kappa               => 'cohen_kappa(Y, P)',
	fpr                 => 'false_positive_rate(Y, P)',
	fnr                 => 'false_negative_rate(Y, P)',
	support             => '(confusion_counts(CM)).tp + (confusion_counts(CM)).fn',
	brier               => 'brier_score(Y, S)',
	ks                  => 'ks_statistic(Y, S)',
	youden_j            => 'best_youden_index(Y, S)',
	n_pos               => '(summary_counts(SUM)).positives',
	n_neg               => '(summary_counts(SUM)).negatives',
	roc_curve_points    => '(SELECT count(*) FROM roc_curve((SELECT SUM FROM chosen)))',
	partial_auc_mcclish => 'partial_roc_auc(SUM, {max_fpr})',
	partial_auc_raw     => 'partial_roc_auc(SUM, {max_fpr}, false)',
	delong_variance     => '(roc_auc_ci(Y, S)).std_error ^ 2',
	delong_paired_z     => '(roc_auc_test_paired(Y, S, {score2})).z',
	delong_paired_p     => '(roc_auc_test_paired(Y, S, {score2})).p_value');

sub over_classes
{
	my ($pattern) = @_;
	return '(' . join(' + ', map { $pattern =~ s/Y/obs = '$_'/gr =~ s/S/p_\L$_/gr } qw(VF F M L)) . ')';
}

# The four classes of hpc_cv, for which a metric of scores is composed from the binary ones.
sub multiclass_expression
{
	my ($metric, %args) = @_;
	my $binary = { roc_auc_ovr => 'roc_auc', average_precision => 'average_precision' }->{$metric};

	return "log_loss(true, class_probability(obs, $probabilities))" if $metric eq 'log_loss';
	return "weighted_kappa(array_position($grades, obs), array_position($grades, pred), '{weights}')"
	  if $metric eq 'kappa' && $args{weights};
	return over_classes('brier_score(Y, S)')                        if $metric eq 'brier';
	return "(SELECT n FROM confusion_cells((SELECT confusion_matrix(obs, predicted_class($probabilities)) FROM chosen))
		WHERE (actual, predicted) = ('$args{obs}', '$args{pred}'))" if $metric eq 'confusion_count';
	return $expressions{$metric} if !$binary;
	return over_classes("$binary(Y, S) / 4") if $args{average} eq 'macro';
	return over_classes("$binary(Y, S) * prevalence(Y, true)");
}

# The query for one reference value, or nothing if the interface lacks that metric.
sub query_for
{
	my ($set, $metric, $arguments) = @_;
	my %args = (average => 'binary', score2 => 'score2', map { split /=/ } split /;/, $arguments);
	my ($label, $score, $pred, $source) = ($sets{$set}[1], $args{score}, 'pred', $set);

	my $expression = $set eq 'hpc_cv' ? multiclass_expression($metric, %args) : $expressions{$metric};
	return if !$expression;

	$pred = "predicted = 'Class1'"       if $set eq 'two_class_example';
	$pred = "$score >= $args{threshold}" if defined $args{threshold};
	($label, $pred, $score) = ("obs = '$args{class}'", "pred = '$args{class}'", "p_\L$args{class}") if $args{class};
	$source .= " JOIN (SELECT fold, row_in_fold, score AS score2 FROM $set WHERE model = '$args{model2}') b
		USING (fold, row_in_fold)" if $args{model2};

	my %columns = (Y => $label, S => $score, P => $pred);
	$expression =~ s/\bCM\b/confusion_matrix(Y, P)/g;
	$expression =~ s/\bSUM\b/score_summary(Y, S)/g;
	$expression =~ s/\b([YSP])\b/$columns{$1}/g;
	$expression =~ s/\{(\w+)\}/$args{$1}/g;
	my $filter = join '', map { " AND $_ = '$args{$_}'" } grep { $args{$_} } qw(gender model fold resample);

	return "WITH chosen AS (SELECT * FROM $source WHERE true$filter) SELECT $expression FROM chosen LIMIT 1;";
}

for my $set (sort keys %sets)
{
	$db->query("CREATE TABLE $set ($sets{$set}[0]);\n\\copy $set FROM '$data/$set/$set.csv' CSV HEADER");
	my @references = map { [ split /\|/ ] } split /\n/, $db->query(
		"CREATE TEMP TABLE expected (metric text, args text, value text, source text);
		\\copy expected FROM '$data/$set/expected.csv' CSV HEADER
		TABLE expected");

	my @cases  = grep { $_->[4] = query_for($set, @$_[ 0, 1 ]) } @references;
	my @values = split /\n/, $db->query(join "\n", map { $_->[4] } @cases);
	cmp_ok(scalar @cases, '>', @references * 0.7, "$set: most reference values have a metric here");

	for my $case (@cases)
	{
		my ($metric, $arguments, $expected, $source) = @$case;
		my $got       = shift @values;
		my $tolerance = $source =~ /\(rounded\)/ ? 0.5 * 10**-length($expected =~ s/.*\.//r) : 1e-12;

		ok(length $got && abs($got - $expected) <= $tolerance, "$set: $metric $arguments, $source")
		  or diag("got $got, expected $expected");
	}
}

done_testing();
