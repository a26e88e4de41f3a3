"""Passwords and the other secrets: making, hashing and checking them."""

import asyncio
import hashlib
import secrets
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

from pentacade.host.names import checked_password

_HASHER = PasswordHasher()
_THREADS = ThreadPoolExecutor(2, "argon2")
"""Only two, since each hash takes 64 MB."""


async def hashed(password: str) -> str:
    typed = _as_typed_anywhere(checked_password(password))
    return await asyncio.wrap_future(_THREADS.submit(_HASHER.hash, typed))


async def matches(password: str, kept: str | None) -> bool:
    """With no hash to compare it takes just as long, so the time gives nothing away."""

    def verify() -> bool:
        try:
            return _HASHER.verify(kept or _decoy(), _as_typed_anywhere(password))
        except (VerificationError, InvalidHashError):
            return False

    return await asyncio.wrap_future(_THREADS.submit(verify))


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def memorable_secret() -> str:
    """Sixty bits that can be read out over a telephone."""
    letters = "abcdefghijkmnpqrstuvwxyz23456789"
    return "-".join("".join(secrets.choice(letters) for _ in range(4)) for _ in range(3))


def digest(secret: str | bytes) -> str:
    """For what is long and random. Unlike a password, that needs no slow hash."""
    data = secret.encode(errors="replace") if isinstance(secret, str) else secret
    return hashlib.sha256(data).hexdigest()


def _as_typed_anywhere(password: str) -> bytes:
    """A phone and a terminal may encode one accent differently."""
    return unicodedata.normalize("NFKC", password).encode(errors="surrogatepass")


@cache
def _decoy() -> str:
    return _HASHER.hash(new_secret())
