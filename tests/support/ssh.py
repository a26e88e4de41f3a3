"""The real OpenSSH client, kept away from its user's own keys and settings."""

import os
import shutil
import subprocess

from tests.support.program import lacking
from tests.support.serving import PATIENCE
from tests.support.terminal import Terminal


class Ssh:
    def __init__(self, port, folder):
        if not shutil.which("ssh"):
            lacking("OpenSSH's client", "openssh-client")
        self._folder = folder
        self._options = [
            *("-F", "/dev/null", "-p", str(port)),
            *("-o", "IdentitiesOnly=yes", "-o", "IdentityAgent=none", "-o", "LogLevel=error"),
            *("-o", "StrictHostKeyChecking=accept-new"),
            *("-o", f"UserKnownHostsFile={folder / 'known_hosts'}"),
        ]

    def key(self, name="key"):
        """The private key's file. The public one is beside it, as .pub."""
        if not (path := self._folder / name).exists():
            subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path], check=True)
        return path

    def public(self, name="key"):
        return self.key(name).with_suffix(".pub").read_text()

    def command(self, *options, user="play", keys=()):
        identities = [part for key in keys for part in ("-i", str(self.key(key)))]
        identities = identities or ["-o", "PubkeyAuthentication=no"]
        return ["ssh", *self._options, *identities, *options, f"{user}@127.0.0.1"]

    def screen(self, *options, size=(80, 24), environment=None, password=None, **who):
        environment = self._environment(password) | (environment or {})
        return Terminal(program=self.command(*options, **who), size=size, **environment)

    def lines(self, typed, *options, then=(), password=None, **who):
        """With no PTY."""
        done = subprocess.run(
            [*self.command("-T", "-o", "NumberOfPasswordPrompts=1", *options, **who), *then],
            input=typed if isinstance(typed, bytes) else typed.encode(),
            capture_output=True,
            env=self._environment(password),
            timeout=PATIENCE,
        )
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        return done

    def _environment(self, password):
        askpass = self._folder / "askpass"
        askpass.write_text('#!/bin/sh\nprintf "%s\\n" "$ANSWER"\n')
        askpass.chmod(0o700)
        asking = {"SSH_ASKPASS": str(askpass), "SSH_ASKPASS_REQUIRE": "force"}
        return {"PATH": os.environ["PATH"], "ANSWER": password or "", **asking}
