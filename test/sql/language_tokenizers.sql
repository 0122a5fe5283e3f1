-- How many tokens each of BLEU's tokenizers finds. The counts are sacreBLEU's.
CREATE FUNCTION pg_temp.tokens(text, text) RETURNS float8 LANGUAGE sql
	AS 'SELECT (bleu_report($1, $1, $2)).hypothesis_length';

SELECT escaped, pg_temp.tokens(t, '13a') AS "13a", pg_temp.tokens(t, 'intl') AS intl,
	pg_temp.tokens(t, 'zh') AS zh, pg_temp.tokens(t, 'char') AS char,
	pg_temp.tokens(t, 'none') AS none
FROM unnest(ARRAY[
	'It''s 3.5, well-known 1-2.', '.5', ' .5', '5.', '5. ', 'a..5', 'a...5', '1,000', '-1', '(a+b)',
	'co-\000Aop', 'co-\000A', 'a<skipped>b', '&amp;lt;', '&amp;quot;', '&quot;a&gt;',
	'a\2014b \20AC5', '\0663.\0665', '\4E2D\6587abc', '\304B\306A', '\+020000\+020001',
	'a\00A0b\200Bc', 'e\0301', '']) escaped, unistr(escaped) t;
