-- Speech and generated code. Nothing is strict, since a NULL output is a wrong one.

@final edit_rate | float8

@template edit_rate name unit
@support {name}_step | internal, text, text | internal | CALLED ON NULL INPUT COST 200
@aggregate {name}(reference text, hypothesis text) | sums | {name}_step | 64 | edit_rate
	| Edits of {unit} over the length of the references, pooled over all rows
@function sentence_{name}(reference text, hypothesis text) | float8 | CALLED ON NULL INPUT COST 200
	| sentence_{name} | Edits of {unit} over the length of one reference
@end
@edit_rate wer | words
@edit_rate cer | characters

@transition pass_at_k_step | boolean, bigint
@final pass_at_k | float8
@aggregate pass_at_k(passed boolean, k bigint) | sums | pass_at_k_step | 48 | pass_at_k
	| Chance that k of the samples of one problem include one that passes
