"""Moves rows into the sandbox's database and results out, without losing a digit."""

import csv
import io
import json
import subprocess


def psql(sql, data=None):
    command = ["psql", "-XqAt", "-v", "ON_ERROR_STOP=1", "-d", "client_encoding=UTF8", "-c", sql]
    return subprocess.run(command, input=data, stdout=subprocess.PIPE, check=True).stdout.decode()


def load(table, columns, rows):
    """Creates a table of rows, in which None is NULL."""
    data = io.StringIO()
    csv.writer(data, quoting=csv.QUOTE_NOTNULL, lineterminator="\n").writerows(rows)
    psql(f"SET client_min_messages = error; DROP TABLE IF EXISTS {table}")
    psql(f"CREATE TABLE {table} ({columns})")
    psql(f"COPY {table} FROM STDIN (FORMAT csv)", data.getvalue().encode())


def query(sql):
    """Returns a query's rows as dictionaries."""
    return json.loads(psql(f"SELECT coalesce(json_agg(result), '[]') FROM ({sql}) result"))
