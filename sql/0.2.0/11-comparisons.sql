-- The comparisons of the two types of version 0.1.0

@template repoint_comparisons type
@bytea_comparison CREATE OR REPLACE | {type} | cmp | integer
@bytea_comparison CREATE OR REPLACE | {type} | eq | boolean
@bytea_comparison CREATE OR REPLACE | {type} | ne | boolean
@bytea_comparison CREATE OR REPLACE | {type} | lt | boolean
@bytea_comparison CREATE OR REPLACE | {type} | le | boolean
@bytea_comparison CREATE OR REPLACE | {type} | gt | boolean
@bytea_comparison CREATE OR REPLACE | {type} | ge | boolean
@end
@repoint_comparisons confusion_matrix
@repoint_comparisons score_summary
