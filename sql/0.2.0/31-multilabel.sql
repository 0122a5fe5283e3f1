-- Several labels a row
--
-- No array type is a preferred one, so a call is ambiguous unless one form has more arguments of
-- exactly its types than any other. Hence a form for each type that casts implicitly to another.
-- Among strings the labels alone decide, since a form of two varchar[] would tie with that of two
-- text[] when the two are mixed. An argument without a type prefers text, and so the forms with text
-- take quoted literals and drivers' lists where no other argument decides.

@state multilabel

@template multilabel_transitions form types
@transition multilabel_{form}_step | {types}
@transition multilabel_{form}_averaged_step | {types}, text
@end
@template multilabel_aggregate name arguments step comment
@aggregate {name}({arguments}) | multilabel | {step} | 1024 | {name} | {comment}
@end
@template multilabel_average name form arguments comment
@multilabel_aggregate {name} | {arguments}, average text | multilabel_{form}_averaged_step
	| {comment}
@end
@template multilabel_aggregates form arguments
@multilabel_average multilabel_precision | {form} | {arguments} | Precision of sets of labels
@multilabel_average multilabel_recall | {form} | {arguments} | Recall of sets of labels
@multilabel_average multilabel_f1 | {form} | {arguments} | F1 score of sets of labels
@multilabel_average multilabel_jaccard | {form} | {arguments} | Jaccard index of sets of labels
@multilabel_aggregate subset_accuracy | {arguments} | multilabel_{form}_step
	| Share of rows whose set of labels is wholly right
@multilabel_aggregate hamming_loss | {arguments} | multilabel_{form}_step
	| Share of wrong decisions, of one for each row and class
@multilabel_aggregate multilabel_report | {arguments} | multilabel_{form}_step
	| Precision, recall, F1 and support of each class, for unnest
@end
@template multilabel_form form labels preds
@multilabel_transitions {form} | {labels}, {preds}
@multilabel_aggregates {form} | labels {labels}, preds {preds}
@end

@row_type class_report | class text, "precision" float8, recall float8, f1 float8, support float8
	| Precision, recall, F1 and support of one class

@final multilabel_precision | float8
@final multilabel_recall | float8
@final multilabel_f1 | float8
@final multilabel_jaccard | float8
@final subset_accuracy | float8
@final hamming_loss | float8
@final multilabel_report | class_report[]

@multilabel_form arrays | anycompatiblearray | anycompatiblearray
@multilabel_form arrays | boolean[] | boolean[]
@multilabel_form arrays | smallint[] | smallint[]
@multilabel_form arrays | integer[] | integer[]
@multilabel_form arrays | bigint[] | bigint[]
@multilabel_form arrays | numeric[] | numeric[]
@multilabel_form arrays | uuid[] | uuid[]
@multilabel_form arrays | text[] | text[]
@multilabel_form arrays | varchar[] | text[]
@multilabel_form arrays | bpchar[] | text[]
@multilabel_form literal | text | text[]
@multilabel_form literals | text | text
