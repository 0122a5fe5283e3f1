-- Summaries and sketches of version 0.1.0

-- The server cannot be cancelled while it compresses a value, and a summary is packed already.
-- Columns that exist keep their storage.
ALTER TYPE score_summary SET (STORAGE = external);

-- A sketch's bins are under metrics.work_mem, so its state is as small as any other of scores.
@template resize_sketch arguments
CREATE OR REPLACE AGGREGATE score_sketch(label "any", {arguments}) (
	SFUNC = metrics_sketch_step, STYPE = internal, SSPACE = 128,
	COMBINEFUNC = metrics_scores_combine,
	SERIALFUNC = metrics_scores_serialize, DESERIALFUNC = metrics_scores_deserialize,
	FINALFUNC = metrics_score_summary_final, FINALFUNC_MODIFY = READ_ONLY,
	PARALLEL = SAFE
);

@end
@resize_sketch score float8
@resize_sketch score float8, weight float8
