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
def throwaway_server(programs):
    user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL won't run as root.
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            command = [programs / program, "-D", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, capture_output=True)

        run("initdb", "-U", "tests", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync")
        options = f"-k {folder} -p 5432 -c listen_addresses='' -c fsync=off"
        run("pg_ctl", "start", "-w", "-l", f"{folder}/log", "-o", options)
        try:
            yield Server(folder)
        finally:
            run("pg_ctl", "stop", "-m", "immediate")
