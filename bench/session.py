"""A psql session that times queries and watches its backend's memory."""

import subprocess
import time
from pathlib import Path

END_MARK = "-- end of output --"


class QueryError(Exception):
    """The server refused a statement."""


class Session:
    """One backend, with JIT and parallel plans off."""

    def __init__(self, *settings: str) -> None:
        self._psql = subprocess.Popen(
            ["psql", "-XqAt", "-d", "client_encoding=UTF8"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        for setting in ("jit = off", "max_parallel_workers_per_gather = 0", *settings):
            self.run(f"SET {setting}")

    def __enter__(self) -> "Session":
        return self

    def __exit__(self, *_: object) -> None:
        self._psql.communicate()

    def run(self, sql: str) -> str:
        """Runs a statement or a backslash command and returns its output."""
        assert self._psql.stdin and self._psql.stdout
        terminator = "" if sql.startswith("\\") else ";"
        self._psql.stdin.write(f"{sql}{terminator}\n\\echo {END_MARK}\n")
        self._psql.stdin.flush()
        lines: list[str] = []
        for line in self._psql.stdout:
            if line.startswith(END_MARK):
                break
            if not line.startswith("NOTICE:"):
                lines.append(line)
        else:
            raise QueryError("".join(lines) or "psql ended")
        output = "".join(lines).rstrip()
        if "ERROR:" in output:
            raise QueryError(output)
        return output

    def seconds(self, sql: str) -> float:
        start = time.perf_counter()
        self.run(sql)
        return time.perf_counter() - start

    def peak_growth(self, sql: str) -> int:
        """Bytes by which a query raises the backend's peak private memory. Linux only."""
        status = Path(f"/proc/{self.run('SELECT pg_backend_pid()')}/status")

        def field(name: str) -> int:
            return 1024 * int(status.read_text().split(f"{name}:")[1].split()[0])

        before, shared_before = field("VmRSS"), field("RssShmem")
        self.run(sql)
        return field("VmHWM") - before - (field("RssShmem") - shared_before)
