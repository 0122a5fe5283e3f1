EXTENSION = metrics
EXTVERSION = 0.2.0
PG_CONFIG ?= pg_config

MODULE_big = metrics
OBJS = $(patsubst %.c,%.o,$(sort $(wildcard src/*.c src/*/*.c)))
# A released script is frozen. The one that is being written is made from templates.
DATA = $(wildcard sql/metrics--*.sql)
DATA_built = metrics--0.1.0--$(EXTVERSION).sql
SQL_PARTS = sql/templates.sql $(sort $(wildcard sql/$(EXTVERSION)/*.sql))

# The server loads every library into one namespace, so export only the SQL-callable functions.
PG_CPPFLAGS = -Isrc '-DPGDLLEXPORT=__attribute__((visibility("default")))'
# A fused multiply-add would make results depend on the processor.
PG_CFLAGS = -fvisibility=hidden -ffp-contract=off
SHLIB_LINK = -licuuc -lm
# JIT could not resolve those hidden symbols from inlined bitcode.
override with_llvm = no

REGRESS = $(sort $(basename $(notdir $(wildcard test/sql/*.sql))))
REGRESS_OPTS = --inputdir=test --load-extension=metrics --encoding=UTF8 --no-locale

# These goals run in a throwaway cluster, and have to start even where PGXS is not installed yet.
SANDBOX_GOALS = demo psql test test-peers test-sanitize fuzz bench

ifeq ($(filter $(SANDBOX_GOALS),$(MAKECMDGOALS)),)

PGXS := $(shell $(PG_CONFIG) --pgxs)
include $(PGXS)

$(OBJS): $(wildcard src/*/*.h)

$(DATA_built): scripts/expand-sql.awk $(SQL_PARTS)
	awk -f $^ > $@

.PHONY: dist lint

# The archive for PGXN, of the last commit.
dist:
	git archive --prefix=$(EXTENSION)-$(EXTVERSION)/ --output=$(EXTENSION)-$(EXTVERSION).zip HEAD

lint:
	@PG_CONFIG='$(PG_CONFIG)' scripts/lint

else

export PG_CONFIG
.PHONY: $(SANDBOX_GOALS)

demo:
	@scripts/sandbox scripts/demo

psql:
	@scripts/sandbox psql

test:
	@scripts/sandbox test/run $(TESTS)

test-peers:
	@scripts/sandbox scripts/with-peers python test/peers/run.py

test-sanitize:
	@test/sanitize/run $(TESTS)

fuzz:
	@scripts/sandbox test/fuzz/run $(or $(SECONDS),600) $(TARGETS)

bench:
	@scripts/sandbox scripts/with-peers --if-present python3 bench/run.py $(SECTIONS)

endif
