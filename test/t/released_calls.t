# Every call that resolved under the catalog of 0.1.0 still does after the update, with the same
# types inferred for its parameters and the same result. The calls are generated from that catalog.
use strict;
use warnings;

use Database;
use List::Util qw(min uniq);
use Test::More;

my $database = Database->create('released_calls', version => '0.1.0');
$database->query(<<'END');
CREATE TYPE bit_enum AS ENUM ('0', '1');
CREATE DOMAIN boolean_domain AS boolean;
CREATE DOMAIN integer_domain AS integer;
CREATE DOMAIN text_domain AS text;
CREATE TABLE cases (label int, pred int, score float8, n int, sentence text, attempt text);
INSERT INTO cases VALUES (1, 1, 0.875, 1, 'a b c d e', 'a b c d'), (0, 1, 0.75, 2, 'f g', 'f g'),
	(1, 0, 0.25, 3, 'h i j k', 'h i j l'), (0, 0, 0.125, 1, 'm', 'n'), (1, 1, 0.625, 2, 'o p', 'p');
END
my ($summary, $matrix) = split /\|/,
  $database->query('SELECT score_summary(label, score), confusion_matrix(label, pred) FROM cases');

# For an argument's name and type, or else its type: a bare literal, and an expression if there is a
# better one than the literal.
my %VALUES = (
	'"any"'              => [ '1',       'label' ],
	'pred "any"'         => [ '1',       'pred' ],
	'anycompatible'      => [ '1',       'label' ],
	'anycompatiblearray' => [ '{0,1}' ],
	'anyarray'           => [ '{0,1}' ],
	'known anycompatiblearray' => ['{0}'],
	'float8'             => ['0.5'],
	'float8[]'           => ['{0.25,0.75}'],
	(map { ("$_ float8" => [ '0.5', 'score' ]) } qw(score score_a)),
	'score_b float8' => [ '0.5', '(1 - score)' ],
	(map { ("$_ float8" => [ '2', 'n' ]) } qw(weight rank tokens n)),
	'log_prob float8'        => [ '-1', '(-n)' ],
	'total_positives float8' => ['9'],
	'successes float8'       => ['1'],
	'points bigint'          => ['11'],
	'bigint'                 => ['2'],
	'width bigint'           => ['30'],
	'height bigint'          => ['10'],
	'boolean'                => ['true'],
	'text'                   => [ 'a b c d', 'attempt' ],
	'reference text'         => [ 'a b c d e', 'sentence' ],
	'text[]'                 => [ '{a b c d e}', 'ARRAY[sentence]' ],
	'average text'           => ['macro'],
	'strategy text'          => ['quantile'],
	'tokenizer text'         => ['char'],
	'rouge: tokenizer text'  => ['unicode'],
	'variant text'           => ['rouge1'],
	'measure text'           => ['recall'],
	'score_summary'          => [$summary],
	'confusion_matrix'       => [$matrix]);

# The column types that users pass for each declared type. The first is the plainest.
my @NUMBERS = qw(integer smallint bigint numeric real float8);
my @TEXTS   = qw(text varchar char(12) text_domain);
my %TYPES   = (
	'"any"' => [ @NUMBERS, @TEXTS, qw(boolean name text::bit_enum boolean::boolean_domain integer_domain) ],
	'anycompatible'      => [qw(integer bigint text varchar)],
	'anycompatiblearray' => [qw(integer[] bigint[] text[] varchar[])],
	'anyarray'           => [qw(integer[] boolean[] text[])],
	'float8'             => [qw(float8 real numeric integer bigint)],
	'float8[]'           => [qw(float8[] real[] numeric[])],
	'bigint'             => [qw(bigint integer smallint)],
	'text'               => [@TEXTS],
	'text[]'             => [qw(text[] varchar[])]);

# The ways to write an argument, each with its kind, its SQL, and a value if it is a parameter.
sub forms
{
	my ($function, $name, $type) = @_;
	my ($literal, $expression) =
	  @{ $VALUES{"$function: $name $type"} // $VALUES{"$name $type"} // $VALUES{$type} };

	$literal = "'$literal'";
	$expression //= $literal;
	return [
		(map { { kind => $_, sql => "${expression}::$_" } } @{ $TYPES{$type} // [$type] }),
		{ kind => 'literal',   sql => $literal },
		{ kind => 'null',      sql => 'NULL' },
		{ kind => 'parameter', sql => '?', value => $literal } ];
}

# Each argument in the form of this kind if it has one, and otherwise in the plainest.
sub all_as
{
	my ($kind, @arguments) = @_;
	return [ map { (grep({ $_->{kind} eq $kind } @$_), $_->[0])[0] } @arguments ];
}

sub alike
{
	my @arguments = @_;
	return map { all_as($_, @arguments) } uniq 'plain', map { $_->{kind} } map { @$_ } @arguments;
}

# Every pair of forms for the first two arguments. The others take each form together, and each
# untyped form alone.
sub combinations
{
	my ($first, @others) = @_;
	return map { [$_] } @$first if !@others;

	my ($next, @rest) = @others;
	my @tails = @rest ? map { all_as($_, @rest) } qw(plain integer varchar literal null parameter) : ([]);
	for my $position (@rest > 1 ? 0 .. $#rest : ())
	{
		for my $form (@{ $rest[$position] }[ -3 .. -1 ])
		{
			push @tails, all_as('plain', @rest);
			$tails[-1][$position] = $form;
		}
	}

	my @combinations;
	for my $one (@$first)
	{
		for my $two (@$next)
		{
			push @combinations, map { [ $one, $two, @$_ ] } @tails;
		}
	}
	return @combinations;
}

# A line of the table of calls. The arguments that have a name in $names are passed by it.
sub line
{
	my ($function, $forms, $names) = @_;
	my $parameters = 0;
	my $arguments  = join ', ',
	  map { ($names->[$_] ? "$names->[$_] => " : '') . $forms->[$_]{sql} } 0 .. $#$forms;

	$arguments =~ s/\?/'$' . ++$parameters/ge;
	return join "\t", $function, "$function($arguments)", join ', ', map { $_->{value} // () } @$forms;
}

my $members = <<'END';
FROM pg_proc p JOIN pg_depend ON objid = p.oid AND classid = p.tableoid AND deptype = 'e'
WHERE refobjid = (SELECT oid FROM pg_extension WHERE extname = 'metrics') AND proname !~ '^metrics_'
END

# Names with the same overloads, before and after, resolve alike. So one of them stands for all in
# the many combinations, and each other one gets a call for each kind of form.
my (%overloads, %tried_by);
for my $catalog ($database, Database->existing('postgres'))
{
	for (split /\n/, $catalog->query("SELECT proname, prokind, pg_get_function_arguments(p.oid) $members ORDER BY 1, 3"))
	{
		my ($name, $overload) = split /\|/, $_, 2;
		$overloads{$name} .= "$catalog->{name} $overload\n";
	}
}

my (@lines, @plainest);
for (split /\n/, $database->query(<<"END"))
SELECT proname, prokind, pronargs - pronargdefaults,
	replace(pg_get_function_identity_arguments(p.oid), 'double precision', 'float8')
$members ORDER BY 1, 4
END
{
	my ($function, $kind, $required, $declared) = split /\|/;
	my @names     = $declared =~ /(\w+) [^,]+/g;
	my @arguments = map { forms($function, split ' ') } split /, /, $declared;
	my $generate  = ($tried_by{ $overloads{$function} } //= $function) eq $function ? \&combinations : \&alike;

	push @plainest, (split /\t/, line($function, all_as('plain', @arguments)))[1];
	for my $count ($required .. @arguments)
	{
		for my $forms ($generate->(@arguments[ 0 .. $count - 1 ]))
		{
			push @lines, line($function, $forms);
			next if $kind eq 'a';    # Aggregates take no named arguments.
			push @lines, line($function, $forms, \@names);

			# The last one by name, and the options before it left out.
			my @positions = (0 .. min($required, $count - 1) - 1);
			push @lines, line($function, [ @$forms[ @positions, -1 ] ], [ (undef) x @positions, $names[ $count - 1 ] ]);
		}
	}
}

my $calls = join "\n", uniq @lines;
$database->query(<<"END" . <<'END');
CREATE TABLE calls (name text, call text, parameters text);
COPY calls FROM STDIN;
$calls
\\.
END
-- The types are NULL if the call does not resolve, and the result if it then fails.
CREATE FUNCTION try(call text, parameters text, OUT types text, OUT result text) LANGUAGE plpgsql AS $$
BEGIN
	EXECUTE format('PREPARE tried AS SELECT array_agg(r)::text || pg_typeof(array_agg(r))
		FROM (SELECT %s FROM cases) results(r)', call);
	types := (SELECT parameter_types FROM pg_prepared_statements);
	BEGIN
		EXECUTE 'EXECUTE tried' || coalesce('(' || nullif(parameters, '') || ')', '') INTO result;
		result := coalesce(result, 'no rows');
	EXCEPTION WHEN data_exception OR datatype_mismatch OR feature_not_supported THEN
	END;
	DEALLOCATE tried;
EXCEPTION WHEN syntax_error_or_access_rule_violation OR data_exception THEN
	result := SQLERRM;
END $$;

SET client_min_messages = error;
CREATE TABLE before AS SELECT * FROM calls, try(call, parameters) WHERE types IS NOT NULL;
ALTER EXTENSION metrics UPDATE;
CREATE TABLE after AS SELECT call, parameters, t.* FROM before, try(call, parameters) t;
END

my %worked = map { $_ => 1 } split /\n/,
  $database->query('SELECT call FROM before WHERE result IS NOT NULL');
note scalar(keys %worked), ' calls gave a result';
is(join("\n", grep { !$worked{$_} } @plainest), '', 'each signature gave a result for its plainest call');
ok($worked{$_}, "and so did $_")
  for q{accuracy('1', '1')}, 'accuracy(label::varchar, pred::char(12))', q{dice($1, 'macro'::text)};

# One line for each function, with the number of such calls and two of them.
sub changed
{
	my ($condition, $column) = @_;
	return $database->query(<<~"END");
		SELECT count(*), (array_agg(concat(call, ': ', left(b.$column, 80), ', now ',
			left(coalesce(a.$column, a.result, 'an error'), 80)) ORDER BY call))[:2]
		FROM before b JOIN after a USING (call, parameters) WHERE $condition GROUP BY name
		END
}

is(changed('a.types IS NULL', 'types'),    '', 'every call still resolves');
is(changed('a.types <> b.types', 'types'), '', 'its parameters get the same types');
is(changed('a.types IS NOT NULL AND b.result IS NOT NULL AND a.result IS DISTINCT FROM b.result', 'result'),
	'', 'and its result is the same');

done_testing();
