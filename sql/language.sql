-- Language: log-probabilities

@state surprisal
@transition surprisal_add | float8
@transition surprisal_add | float8, float8

@template of_surprisal name comment
@final {name} | float8
@aggregate {name}(log_prob float8) | surprisal | surprisal_add | 48 | {name}
	| {comment}, from the natural log-probability of each token
@aggregate {name}(log_prob float8, tokens float8) | surprisal | surprisal_add | 48 | {name}
	| {comment}, from the natural log-probability and length of each sequence
@end

@of_surprisal perplexity | Perplexity
@of_surprisal cross_entropy | Nats per token
@of_surprisal cross_entropy_bits | Bits per token

-- Language: overlap with references

CREATE TYPE bleu_report AS (
	bleu float8, precisions float8[], brevity_penalty float8,
	hypothesis_length float8, reference_length float8
);
COMMENT ON TYPE bleu_report IS 'Corpus BLEU and the figures that it is made of';

@state corpus
@final bleu | float8
@final bleu_report | bleu_report
@final chrf | float8

-- Nothing here is strict, since a NULL prediction is a wrong answer. Costs are those of a sentence.
@template of_text name arguments cost comment
@function {name}({arguments}) | float8 | CALLED ON NULL INPUT COST {cost} | {name} | {comment}
@end
@template of_corpus name transition arguments comment
@aggregate {name}({arguments}) | corpus | {transition} | 528 | {name} | {comment}
@end
@template bleu_aggregates arguments
@support bleu_add | internal, {arguments} | internal | CALLED ON NULL INPUT COST 500
@of_corpus bleu | bleu_add | {arguments} | Corpus BLEU, from 0 to 1
@of_corpus bleu_report | bleu_add | {arguments}
	| Corpus BLEU with its precisions, brevity penalty and lengths
@end
@template chrf_aggregate arguments
@support chrf_add | internal, {arguments} | internal | CALLED ON NULL INPUT COST 1000
@of_corpus chrf | chrf_add | {arguments} | Corpus chrF, from 0 to 1; word order 2 gives chrF++
@end

@template overlap_metrics type
@bleu_aggregates reference {type}, hypothesis text
@bleu_aggregates reference {type}, hypothesis text, tokenizer text
@chrf_aggregate reference {type}, hypothesis text
@chrf_aggregate reference {type}, hypothesis text, word_order bigint
@of_text sentence_bleu | reference {type}, hypothesis text, tokenizer text DEFAULT '13a'
	| 500 | BLEU of one sentence, from 0 to 1
@of_text sentence_chrf | reference {type}, hypothesis text, word_order bigint DEFAULT 0
	| 1000 | chrF of one sentence, from 0 to 1; word order 2 gives chrF++
@of_text rouge | reference {type}, prediction text, variant text DEFAULT 'rougeL',
	measure text DEFAULT 'f1', stem boolean DEFAULT false, tokenizer text DEFAULT 'unicode'
	| 500 | ROUGE of one text: rouge1 to rouge9, rougeL or rougeLsum
@of_text exact_match | reference {type}, prediction text
	| 100 | 1 if the prediction equals a reference in all but the amount of whitespace, else 0
@of_text token_f1 | reference {type}, prediction text
	| 100 | F1 of the words that the prediction shares with its best reference
@of_text squad_exact_match | reference {type}, prediction text
	| 200 | Exact match as in SQuAD 2.0, which ignores case, punctuation and articles
@of_text squad_f1 | reference {type}, prediction text
	| 200 | Token F1 as in SQuAD 2.0, which ignores case, punctuation and articles
@end

@overlap_metrics text
@overlap_metrics text[]
