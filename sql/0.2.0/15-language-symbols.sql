-- One C function for each signature of the text metrics and the rankings

@template repoint_text_function name arguments cost
@repoint {name}(reference text, {arguments}) | float8 | CALLED ON NULL INPUT COST {cost}
	| {name}_of_text
@repoint {name}(reference text[], {arguments}) | float8 | CALLED ON NULL INPUT COST {cost}
	| {name}_of_array
@end
@repoint_text_function exact_match | prediction text | 100
@repoint_text_function token_f1 | prediction text | 100
@repoint_text_function squad_exact_match | prediction text | 200
@repoint_text_function squad_f1 | prediction text | 200
@repoint_text_function sentence_bleu | hypothesis text, tokenizer text DEFAULT '13a' | 500
@repoint_text_function sentence_chrf | hypothesis text, word_order bigint DEFAULT 0 | 1000
@repoint_text_function rouge | prediction text, variant text DEFAULT 'rougeL',
	measure text DEFAULT 'f1', stem boolean DEFAULT false, tokenizer text DEFAULT 'unicode' | 500

@template repoint_corpus_form name type form option cost
@repoint metrics_{name}_step(internal, reference {type}, hypothesis text) | internal
	| CALLED ON NULL INPUT COST {cost} | {name}_{form}_step
@repoint metrics_{name}_step(internal, reference {type}, hypothesis text, {option}) | internal
	| CALLED ON NULL INPUT COST {cost} | {name}_{form}_option_step
@end
@repoint_corpus_form bleu | text | text | tokenizer text | 500
@repoint_corpus_form bleu | text[] | array | tokenizer text | 500
@repoint_corpus_form chrf | text | text | word_order bigint | 1000
@repoint_corpus_form chrf | text[] | array | word_order bigint | 1000

-- A state of sums takes 16 bytes, and 16 for each sum. chrF has three more for each order of words,
-- and is sized for chrF++ where it takes that option.

@template resize_corpus name arguments transition bytes
CREATE OR REPLACE AGGREGATE {name}({arguments}) (
	SFUNC = metrics_{transition}_step, STYPE = internal, SSPACE = {bytes},
	COMBINEFUNC = metrics_corpus_combine,
	SERIALFUNC = metrics_corpus_serialize, DESERIALFUNC = metrics_corpus_deserialize,
	FINALFUNC = metrics_{name}_final, FINALFUNC_MODIFY = READ_ONLY, PARALLEL = SAFE
);

@end
@template resize_corpora type
@resize_corpus bleu | reference {type}, hypothesis text | bleu | 192
@resize_corpus bleu | reference {type}, hypothesis text, tokenizer text | bleu | 192
@resize_corpus bleu_report | reference {type}, hypothesis text | bleu | 192
@resize_corpus bleu_report | reference {type}, hypothesis text, tokenizer text | bleu | 192
@resize_corpus chrf | reference {type}, hypothesis text | chrf | 320
@resize_corpus chrf | reference {type}, hypothesis text, word_order bigint | chrf | 416
@end
@resize_corpora text
@resize_corpora text[]

@repoint_transition ranking_step | "any", float8 | ranking_any_step
@repoint_transition ranking_step | "any", float8, bigint | top_ranking_any_step
@repoint answer_rank(answer anycompatible, proposals anycompatiblearray) | float8 | STRICT COST 50
	| raw_answer_rank
@repoint answer_rank(answer anycompatible, proposals anycompatiblearray, known anycompatiblearray)
	| float8 | CALLED ON NULL INPUT COST 100 | filtered_answer_rank
