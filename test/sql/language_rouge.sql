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

-- A character is a token in every script without spaces: one of two is an F1 of 2/3.
SELECT script, rouge(letters, left(letters, 1), 'rouge1')
FROM (VALUES ('Lao', U&'\0E81\0E82'), ('Khmer', U&'\1780\1781'), ('Burmese', U&'\1000\1001'),
	('a Khmer vowel sign', U&'\1780\17B6'), ('Lao digits', U&'\0ED1\0ED2'),
	('Tai Le', U&'\1950\1951'), ('New Tai Lue', U&'\1980\1981'), ('Tai Tham', U&'\1A20\1A21'),
	('Tai Viet', U&'\AA80\AA81'), ('Yi', U&'\A000\A001'), ('Bopomofo', U&'\3105\3106'),
	('Javanese', U&'\A98F\A990'), ('Balinese', U&'\1B13\1B14'),
	('Han past the first plane', U&'\+020000\+020001'),
	('Tibetan has syllables: 0', U&'\0F40\0F41'), ('Tamil has words: 0', U&'\0B95\0B99'))
	t(script, letters);

-- A zero-width joiner or non-joiner stays inside a word, and is nothing anywhere else.
SELECT note, rouge(r, p, 'rouge1')
FROM (VALUES
	('two Persian verbs share no word: 0', U&'\0645\06CC\200C\0631\0648', U&'\0645\06CC\200C\0634\0648'),
	('a Sinhala conjunct is whole: 0', U&'\0DC1\0DCA\200D\0DBB\0DD3', U&'\0DBB\0DD3'),
	('several in a row: 0', U&'a\200C\200Db', 'a b'),
	('at the ends of words: 1', U&'\200Ca\200C \200D\200Db\200D', 'a b'),
	('between characters that stand alone: 1', U&'\0E81\200C\0E82\200Da', U&'\0E81\0E82a'),
	('between emoji: 0', U&'\+01F469\200D\+01F4BB', U&'\+01F469\200D\+01F4BB')) t(note, r, p);

-- 'none' keeps punctuation and every script whole, but still lowers case, stems and sees lines.
SELECT rouge('C++ 中文 x.', 'c++ 中 x', 'rouge1', tokenizer => 'none') AS one_of_three,
	rouge('Hopping', 'hop', stem => true, tokenizer => 'None') AS stemmed,
	rouge(E'+ -\n* /', E'* /\n+ -', 'rougeLsum', tokenizer => 'none') AS lines;

-- Words that share a stem, and some that would under other stemmers.
SELECT a, b, rouge(a, b, stem => true)
FROM (VALUES ('dying', 'die'), ('ties', 'tie'), ('tied', 'tie'), ('days', 'day'), ('using', 'use'),
	('hopping', 'hop'), ('hopefully', 'hoping'), ('possibly', 'possible'), ('agreed', 'agree'),
	('generously', 'general'), ('relational', 'relate'), ('geology', 'geological'),
	('adoption', 'adopt'), ('controlling', 'control'), ('1990s', '1990'), ('news', 'new'),
	('fairly', 'fair'), ('hoping', 'hop'), ('its', 'it')) t(a, b);
