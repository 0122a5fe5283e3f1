-- The aggregates of mimic.c, whose library the psql variable "library" names.
CREATE FUNCTION worker_step(internal, regprocedure, record) RETURNS internal
	AS :'library' LANGUAGE C;
CREATE FUNCTION worker_final(internal) RETURNS bytea AS :'library' LANGUAGE C STRICT;
CREATE AGGREGATE on_worker(regprocedure, record) (
	STYPE = internal, SFUNC = worker_step, FINALFUNC = worker_final
);

CREATE FUNCTION coordinator_step(internal, regprocedure, bytea, anyelement) RETURNS internal
	AS :'library' LANGUAGE C;
CREATE FUNCTION coordinator_final(internal, regprocedure, bytea, anyelement) RETURNS anyelement
	AS :'library' LANGUAGE C;
CREATE AGGREGATE on_coordinator(regprocedure, bytea, anyelement) (
	STYPE = internal, SFUNC = coordinator_step, FINALFUNC = coordinator_final, FINALFUNC_EXTRA
);
