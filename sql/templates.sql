\echo Use "CREATE EXTENSION metrics" to load this file. \quit

-- Every function is written in C: a body in SQL would be open to search_path capture.
-- Functions named metrics_... support the aggregates and types, and are not for calling.

@template function signature result options symbol comment
CREATE FUNCTION {signature} RETURNS {result}
	AS 'MODULE_PATHNAME', 'metrics_{symbol}' LANGUAGE C IMMUTABLE PARALLEL SAFE {options};
COMMENT ON FUNCTION {signature} IS '{comment}';

@end
@template support name arguments result options
@function metrics_{name}({arguments}) | {result} | {options} | {name} | Support function of metrics
@end
@template state family
@support {family}_combine | internal, internal | internal | CALLED ON NULL INPUT
@support {family}_serialize | internal | bytea | STRICT
@support {family}_deserialize | bytea, internal | internal | STRICT
@end
@template transition name arguments
@support {name} | internal, {arguments} | internal | CALLED ON NULL INPUT
@end
@template final name result
@support {name}_final | internal | {result} | STRICT
@end
@template aggregate_with signature family transition bytes final options comment
CREATE AGGREGATE {signature} (
	SFUNC = metrics_{transition}, STYPE = internal, SSPACE = {bytes},
	COMBINEFUNC = metrics_{family}_combine,
	SERIALFUNC = metrics_{family}_serialize, DESERIALFUNC = metrics_{family}_deserialize,
	FINALFUNC = metrics_{final}_final, FINALFUNC_MODIFY = READ_ONLY,
	{options}
);
COMMENT ON AGGREGATE {signature} IS '{comment}';

@end
@template aggregate signature family transition bytes final comment
@aggregate_with {signature} | {family} | {transition} | {bytes} | {final} | PARALLEL = SAFE
	| {comment}
@end
