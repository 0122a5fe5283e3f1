-- Weighted kappa, for classes that are grades

@template grade_transitions form arguments
@transition {form}_step | {arguments}
@transition {form}_inverse | {arguments}
@end
@template typed_kappa type
@grade_transitions classes_graded_{type} | {type}, {type}, text
@class_twin weighted_kappa | {type} | weighted_kappa
	| Cohen''s kappa of grades, with quadratic weights
@class_aggregate weighted_kappa(label {type}, pred {type}, weights text) | classes_graded_{type}
	| weighted_kappa | Cohen''s kappa of grades, with quadratic or linear weights
@end
@template integer_kappa type
@grade_transitions classes_{type} | {type}, {type}
@typed_kappa {type}
@end

@final weighted_kappa | float8
@grade_transitions classes_graded | "any", "any", text
@class_aggregate weighted_kappa(label "any", pred "any") | classes | weighted_kappa
	| Cohen''s kappa of grades, with quadratic weights
@class_aggregate weighted_kappa(label "any", pred "any", weights text) | classes_graded
	| weighted_kappa | Cohen''s kappa of grades, with quadratic or linear weights
@typed_kappa boolean
@integer_kappa smallint
@integer_kappa integer
@integer_kappa bigint
@function weighted_kappa(cm confusion_matrix, weights text DEFAULT 'quadratic') | float8
	| STRICT COST 100 | weighted_kappa | Cohen''s kappa of grades, with quadratic or linear weights
