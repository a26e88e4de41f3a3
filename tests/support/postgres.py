"""A PostgreSQL server of the tests' own, on a socket in a temporary folder."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from uuid import uuid4

import psycopg


def find_programs():
    on_path = [Path(found).resolve()] if (found := shutil.which("initdb")) else []
    candidates = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True), *on_path]
    return next((c.parent for c in candidates if (c.parent / "postgres").exists()), None)


@dataclass
class Server:
    folder: str
    programs: Path
    user: str | None
    is_durable: bool = False
    """Against a power cut. Without it, a commit still outlasts any crash of the server itself."""

    def run(self, program, *arguments, check=True):
        command = [self.programs / program, "-D", f"{self.folder}/data", *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, check=check, capture_output=True)

    def start(self):
        options = f"-k {self.folder} -p 5432 -c listen_addresses='' -c fsync={self.is_durable}"
        self.run("pg_ctl", "start", "-w", "-l", f"{self.folder}/log", "-o", options)

    def stop(self, mode="immediate"):
        """If it hasn't already. An immediate stop is a crash, from which it has to recover."""
        self.run("pg_ctl", "stop", "-m", mode, check=False)

    @property
    def pid(self):
        return int(Path(self.folder, "data/postmaster.pid").read_text().split()[0])

    def execute(self, statement):
        with psycopg.connect(
            host=self.folder, port=5432, user="tests", dbname="postgres", autocommit=True
        ) as db:
            db.execute(statement)

    def new_database(self):
        name = f"test_{uuid4().hex}"
        self.execute(f"CREATE DATABASE {name}")
        return f"postgresql://tests@/{name}?host={self.folder}&port=5432"


@contextmanager
def throwaway_server(programs, is_durable=False):
    user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL won't run as root.
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        if user:
            shutil.chown(folder, user)
        server = Server(folder, programs, user, is_durable)
        server.run("initdb", "-U", "tests", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync")
        server.start()
        try:
            yield server
        finally:
            server.stop()
