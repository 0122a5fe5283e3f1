# The official PostgreSQL image with metrics added. See docs/managed-postgresql.md.
ARG PG_MAJOR=18

FROM postgres:${PG_MAJOR} AS build
# The image sets PG_MAJOR too.
RUN apt-get update \
    && apt-get install -y --no-install-recommends gcc libc6-dev libicu-dev make \
        "postgresql-server-dev-${PG_MAJOR}" \
    && rm -rf /var/lib/apt/lists/*
WORKDIR /metrics
COPY . .
RUN make -j"$(nproc)" install PG_CONFIG="/usr/lib/postgresql/${PG_MAJOR}/bin/pg_config" DESTDIR=/staged

FROM postgres:${PG_MAJOR}
COPY --from=build /staged/usr/ /usr/
RUN echo 'CREATE EXTENSION metrics;' >/docker-entrypoint-initdb.d/10-metrics.sql
