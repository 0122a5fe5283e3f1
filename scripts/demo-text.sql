\echo
\echo '== Rankings: two searches, with a tie in one and a relevant page that the other never found'
SELECT query, round(reciprocal_rank(relevance, score)::numeric, 3) AS reciprocal_rank,
  round(ndcg_at_k(relevance, score, 10)::numeric, 3) AS ndcg_at_10
FROM (VALUES ('tents', 0, 0.9), ('tents', 2, 0.7), ('tents', 0, 0.7),
  ('boots', 1, 0.8), ('boots', 0, 0.3), ('boots', 1, NULL)) results(query, relevance, score)
GROUP BY query ORDER BY query;

\echo '== Generated text: BLEU and chrF as sacreBLEU computes them, and ROUGE as rouge-score does'
SELECT round(bleu(reference, output)::numeric, 3) AS bleu,
  round(chrf(reference, output)::numeric, 3) AS chrf,
  round(avg(rouge(reference, output, 'rougeL'))::numeric, 3) AS rouge_l
FROM (VALUES ('The train leaves at nine.', 'The train goes at nine.'),
  ('We have lost the key to the cellar.', 'We lost the key to the cellar.')) t(reference, output);
