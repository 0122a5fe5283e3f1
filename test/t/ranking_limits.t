# A ranking holds a stated number of candidates, and a cutoff lifts that limit.
use strict;
use warnings;

use Database;
use Test::More;

my $db             = Database->create('ranking_limits');
my $past_the_limit = '(SELECT generate_series(1, 30000001) AS i) candidates';

$db->fails("SELECT ndcg(false, i) FROM $past_the_limit",
	'54000', 'more than 30000000 candidates.*HINT: .* ndcg_at_k', 'one candidate too many');
is($db->query("SELECT round(success_at_k(i = 1, 0, 3) * count(*)) FROM $past_the_limit"),
	3, 'with a cutoff, even a tie of that size fits');

# Bit strings have no hash function, so this would compare for hours.
$db->fails(<<'SQL', '57014', 'statement timeout', 'answer_rank is cancelled');
CREATE TABLE strings AS SELECT array_agg(i::bit(20)) AS bits FROM generate_series(1, 500000) i;
SET statement_timeout = '200ms';
SELECT answer_rank(B'0', bits, bits) FROM strings;
SQL

$db->fails(<<'SQL', '57014', 'statement timeout', 'a list is cancelled');
SET statement_timeout = '200ms';
SELECT list_ndcg(bits[1:1000], bits || bits || bits || bits) FROM strings;
SQL

done_testing();
