# A call for every aggregate of the catalog, over the tables of simulated.sql. Arguments are chosen
# by their name and type, so a new aggregate is tested without being listed.
package Aggregates;

use strict;
use warnings;

use Carp qw(croak);

# A key is "name type". Before it may stand a name of another argument, or the aggregate's name.
my %EXPRESSIONS = (
	'label "any"'   => 'label',
	'label boolean' => '(label = 1)',
	'label text'    => 'label::text',
	'label bigint'  => 'label::bigint',
	(map { ("$_ \"any\"" => $_, "$_ boolean" => $_, "$_ text" => "${_}::int::text") } qw(pred pred_a pred_b)),
	'average: label "any"' => 'class',
	'average: pred "any"'  => 'guess',
	'average: label text'  => 'class',
	'average: pred text'   => 'guess',
	'average text'         => q{'macro'::text},
	'weight float8'        => 'copies::float8',

	'score float8'   => 'score',
	'score_a float8' => 'score',
	'score_b float8' => '(other / 10)',

	'relevance "any"' => 'copies',
	'relevance boolean' => '(copies > 0)',
	'relevance float8'  => 'copies::float8',
	'relevance text'    => 'copies::text',
	'rank float8'     => 'nullif(other, 0)',
	'k bigint'        => '2::bigint',
	'passed boolean'  => 'pred',

	'log_prob float8'   => '(-fraction)',
	'tokens float8'     => 'copies::float8',
	'reference text'    => 'sentence',
	'reference text[]'  => 'ARRAY[sentence, class]',
	'hypothesis text'   => 'attempt',
	'hypothesis_a text' => 'attempt',
	'hypothesis_b text' => q{(attempt || ' ' || guess)},
	'tokenizer text'    => q{'none'::text},
	'word_order bigint' => '1::bigint',

	'name text'           => q{('piece ' || piece)},
	'bins bigint'         => '5::bigint',
	'strategy text'       => q{'quantile'::text},
	's score_summary'     => 's',
	'cm confusion_matrix' => 'cm');

sub expression
{
	my ($aggregate, $argument, @contexts) = @_;

	for my $key ((map { "$_: $argument" } $aggregate, @contexts), $argument)
	{
		return $EXPRESSIONS{$key} if exists $EXPRESSIONS{$key};
	}
	croak "no expression for the argument \"$argument\" of $aggregate";
}

# Each aggregate has these fields:
#
#   name, signature, result    as the catalog has them
#   arguments                  an expression of exactly the declared type for each
#   call                       name(arguments)
#   table                      "simulated" or "summaries"; both have the columns id, g and part
#   is_typed                   no argument is polymorphic or "any", so Citus can ship it
#   is_weighted                its last argument is a weight
sub all
{
	my ($database) = @_;
	my @aggregates;

	for (split /\n/, $database->query(<<'END'))
SELECT proname, replace(pg_get_function_arguments(p.oid), 'double precision', 'float8') COLLATE "C",
	replace(prorettype::regtype::text, 'double precision', 'float8'),
	NOT EXISTS (SELECT FROM pg_type WHERE oid = ANY (proargtypes) AND typtype = 'p'),
	EXISTS (SELECT FROM pg_type WHERE oid = ANY (proargtypes) AND typnamespace = pronamespace)
FROM pg_proc p JOIN pg_depend ON objid = p.oid AND classid = p.tableoid AND deptype = 'e'
WHERE prokind = 'a' AND refobjid = (SELECT oid FROM pg_extension WHERE extname = 'metrics')
ORDER BY 1, 2
END
	{
		my ($name, $declared, $result, $is_typed, $takes_summary) = split /\|/;
		my @declared  = split /, /, $declared;
		my @names     = reverse map { (split ' ')[0] } @declared;
		my @arguments = map { expression($name, $_, @names) } @declared;

		push @aggregates,
		  { name        => $name,
			signature   => "$name($declared)",
			result      => $result,
			arguments   => \@arguments,
			call        => "$name(" . join(', ', @arguments) . ')',
			table       => $takes_summary eq 't' ? 'summaries' : 'simulated',
			is_typed    => $is_typed eq 't',
			is_weighted => $declared[-1] eq 'weight float8' };
	}
	return @aggregates;
}

1;
