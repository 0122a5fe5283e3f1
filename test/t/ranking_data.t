# A TREC run against trec_eval, and raw and filtered ranks on the UMLS knowledge graph.
use strict;
use warnings;

use Database;
use Test::More;

my $data = $ENV{METRICS_DATA} or plan skip_all => 'METRICS_DATA is not set';
my $db   = Database->create('ranking_data');

$db->query(<<"SQL");
CREATE TABLE run (query text, doc text COLLATE "C", score float8);
CREATE TABLE qrels (query text, doc text COLLATE "C", relevance int);
CREATE TABLE qrels_graded (LIKE qrels);
CREATE TABLE triples (head text, relation text, tail text, split text);
CREATE TABLE expected (metric text, args text, value float8, source text);
\\copy run FROM '$data/ir_trec_adhoc/run.csv' CSV HEADER
\\copy qrels FROM '$data/ir_trec_adhoc/qrels.csv' CSV HEADER
\\copy qrels_graded FROM '$data/ir_trec_adhoc/qrels_graded.csv' CSV HEADER
\\copy expected FROM '$data/ir_trec_adhoc/expected.csv' CSV HEADER
\\copy triples FROM '$data/kg_umls/triples.csv' CSV HEADER
\\copy expected FROM '$data/kg_umls/expected.csv' CSV HEADER
SQL

# How many rows (metric, args, value) of a query agree with an expected row that meets a condition.
sub agreeing
{
	my ($ours, $condition) = @_;

	return $db->query(<<"SQL");
SELECT count(*) FROM ($ours) ours(metric, args, value) JOIN expected USING (metric, args)
WHERE abs(ours.value - expected.value) < 1e-9 AND $condition
SQL
}

my %trec_measures = (
	map         => 'ranked_average_precision(hit, score)',
	recip_rank  => 'reciprocal_rank(hit, score)',
	ndcg        => 'ndcg(relevance, score)',
	ndcg_cut_10 => 'ndcg_at_k(relevance, score, 10)',
	(map { ("P_$_"       => "precision_at_k(hit, score, $_)") } 5,         10),
	(map { ("recall_$_"  => "recall_at_k(hit, score, $_)") } 10,           100),
	(map { ("map_cut_$_" => "average_precision_at_k(hit, score, $_)") } 10, 100),
	(map { ("success_$_" => "success_at_k(hit, score, $_)") } 1, 5, 10));

sub trec_results
{
	my ($qrels, $least, $score) = @_;

	return join ' UNION ALL ', map { <<"SQL" } sort keys %trec_measures;
SELECT '$_', 'query=' || coalesce(query, 'all') || ';qrels=$qrels.csv;min_relevance=$least',
	avg(coalesce(value, 0))
FROM (SELECT query, $trec_measures{$_} AS value
	FROM (SELECT query, doc, $score AS score FROM run) scored
		FULL JOIN (SELECT *, relevance >= $least AS hit FROM $qrels) judged USING (query, doc)
	GROUP BY query) queries
GROUP BY ROLLUP (query)
SQL
}

for my $case ([ 'qrels', 1, 6 ], [ 'qrels_graded', 1, 6 ], [ 'qrels_graded', 2, 2 ])
{
	my ($qrels, $least, $tie_sensitive) = @$case;
	my $in_trec_order = '-row_number() OVER (PARTITION BY query ORDER BY score DESC, doc DESC)';
	my $all           = 4 * keys %trec_measures;

	is(agreeing(trec_results($qrels, $least, $in_trec_order), 'true'),
		$all, "$qrels from grade $least, with ties broken by document");
	is( agreeing(trec_results($qrels, $least, 'score'), "source !~ 'TIE-SENSITIVE'"),
		$all - $tie_sensitive,
		"$qrels from grade $least, wherever ties do not matter");
}

# Each entity is scored by how often it is the tail of that relation in the training triples.
$db->query(<<'SQL');
CREATE TABLE candidates AS
SELECT t.head, t.relation, t.tail, entity, coalesce(uses, 0) AS score,
	known.head IS NOT NULL AS known
FROM triples t
	CROSS JOIN (SELECT head FROM triples UNION SELECT tail FROM triples) entities(entity)
	LEFT JOIN (SELECT relation, tail, count(*) AS uses FROM triples WHERE split = 'train'
		GROUP BY 1, 2) popular ON (popular.relation, popular.tail) = (t.relation, entity)
	LEFT JOIN (SELECT DISTINCT head, relation, tail FROM triples) known
		ON (known.head, known.relation, known.tail) = (t.head, t.relation, entity)
WHERE t.split = 'test';
SQL

sub umls_results
{
	my ($rank, $filtered, $ties) = @_;

	return <<"SQL";
SELECT metric, 'side=tail;filtered=$filtered;ties=$ties', value
FROM (SELECT ARRAY[mrr(rank), mean_rank(rank), hits_at_k(rank, 1), hits_at_k(rank, 3),
		hits_at_k(rank, 10)] AS means
	FROM (SELECT $rank AS rank FROM candidates GROUP BY head, relation, tail) ranks) totals,
	unnest(ARRAY['mrr', 'mean_rank', 'hits\@1', 'hits\@3', 'hits\@10'], means) named(metric, value)
SQL
}

my %bonus = (optimistic => 0.5, realistic => 0, pessimistic => -0.5);
for my $filtered ('false', 'true')
{
	for my $ties (sort keys %bonus)
	{
		my $score = "score + $bonus{$ties} * (entity = tail)::int";
		my %ranks = (first_relevant_rank => "first_relevant_rank(entity = tail, $score)"
			  . " FILTER (WHERE entity = tail OR NOT (known AND $filtered))");

		$ranks{answer_rank} =
			"answer_rank(tail, array_agg(entity ORDER BY $score DESC),"
		  . " array_agg(entity) FILTER (WHERE known AND $filtered))"
		  if $ties ne 'realistic';
		is(agreeing(umls_results($ranks{$_}, $filtered, $ties), 'true'),
			5, "UMLS by $_, $ties, filtered $filtered")
		  for sort keys %ranks;
	}
}

done_testing();
