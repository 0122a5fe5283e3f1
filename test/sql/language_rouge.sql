-- ROUGE. With the tokenizer 'ascii', and on ASCII text, the values are those of rouge-score.
\pset null NULL
SET extra_float_digits = -3;

SELECT variant, rouge(r, p, variant, 'precision') AS precision,
	rouge(r, p, variant, 'recall') AS recall, rouge(r, p, variant) AS f1
FROM (VALUES (E'Wind shook trees.\nLights went out.', E'lights went out\nwind shook')) t(r, p),
	unnest(ARRAY['rouge1', 'rouge2', 'rouge3', 'rouge9', 'rougeL', 'rougeLsum']) variant;

-- rougeLsum depends on which longest subsequence is taken, and uses each token once.
SELECT rouge('a b', E'b a\na', 'rougeLsum'), rouge('a b', E'b a\nb', 'rougeLsum'),
	rouge(E'a\na', 'a', 'rougeLsum', 'precision');

-- Precision and recall are those of the reference with the best F1, the first on a tie.
SELECT reference, prediction, rouge(reference, prediction, measure => 'recall')
FROM (VALUES ('{a, a b c}'::text[], 'a b'), ('{a, a b c d}', 'a b'), ('{a b c d, a}', 'a b'),
	('{""}', ''), ('{a}', NULL), ('{NULL}', 'a'), (NULL, 'a')) t(reference, prediction);

-- Across blocks of 64 tokens: the multiples of 2 and of 3 up to 1200 share the 200 of 6.
SELECT variant, rouge(r, p, variant, 'precision') * 400 AS shared
FROM (SELECT string_agg(i::text, ' ') FILTER (WHERE i % 2 = 0),
		string_agg(i::text, ' ') FILTER (WHERE i % 3 = 0) FROM generate_series(1, 1200) i) t(r, p),
	unnest(ARRAY['rougeL', 'rougeLsum']) variant;

SELECT note, rouge(r, p, 'rouge1') AS unicode, rouge(r, p, 'rouge1', tokenizer => 'ascii') AS ascii
FROM (VALUES
	('punctuation separates', 'don t 3 5', 'Don''t_3.5'),
	('Cyrillic', 'Тихая ночь', 'тихая ночь'),
	('accents', 'café', 'caf'),
	('final sigma', 'ΟΔΟΣ', 'οδος'),
	('the Kelvin sign', U&'\212A', 'k'),
	('dotted I', 'İ', 'i'),
	('marks stay in a word', 'हिन्दी', 'ह'),
	('Han, 2 of 3', '中文字', '中文'),
	('kana, 2 of 4', 'サーバ2', 'ー 2'),
	('Thai, 2 of 3', 'ไทย', 'ทย'),
	('Hangul has words', '한글', '한'),
	('emoji are not words', U&'\2764\FE0F', U&'\2600\FE0F')) t(note, r, p);

-- Words that share a stem, and some that would under other stemmers.
SELECT a, b, rouge(a, b, stem => true)
FROM (VALUES ('dying', 'die'), ('ties', 'tie'), ('tied', 'tie'), ('days', 'day'), ('using', 'use'),
	('hopping', 'hop'), ('hopefully', 'hoping'), ('possibly', 'possible'), ('agreed', 'agree'),
	('generously', 'general'), ('relational', 'relate'), ('geology', 'geological'),
	('adoption', 'adopt'), ('controlling', 'control'), ('1990s', '1990'), ('news', 'new'),
	('fairly', 'fair'), ('hoping', 'hop'), ('its', 'it')) t(a, b);
