"""`pentacade admin`. It works on the store, so it needs no server, and doesn't disturb one."""

import sys
from collections.abc import Awaitable, Callable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from pentacade.cli.asking import asker
from pentacade.cli.options import ConfigFile, Database, Yes, load_config
from pentacade.engine.errors import Failure

if TYPE_CHECKING:
    from pentacade.host.admin import Admin

T = TypeVar("T")

app = typer.Typer(no_args_is_help=True, rich_markup_mode=None)

Name = Annotated[str, typer.Argument(help="The account's name.")]
AskPassword = Annotated[
    bool,
    typer.Option(
        "--ask-password", help="Read it from the terminal or a pipe, instead of making one up."
    ),
]


@app.callback()
def admin(db: Database = None, config: ConfigFile = None) -> None:
    """Look after accounts and backups, also while the server runs."""


@app.command("list")
def list_accounts(context: typer.Context, db: Database = None, config: ConfigFile = None) -> None:
    """Show every account."""
    from pentacade.engine.view import Span, Table
    from pentacade.fronts.text import plain_text

    rows = []
    for account, seen, kinds in _do(context, lambda admin: admin.accounts()):
        kind = "guest" if account.guest else "registered" if "password" in kinds else "local"
        notes = [kind, *(flag for flag in ("banned", "muted") if getattr(account, flag))]
        last = f"seen {seen:%Y-%m-%d %H:%M} UTC" if seen else "never connected"
        rows.append([Span(account.name), Span(", ".join(notes)), Span(last)])
    print(plain_text([Table("Accounts", rows, "none yet.")]))


@app.command()
def add(
    context: typer.Context,
    name: Name,
    ask_password: AskPassword = False,
    key: Annotated[Path | None, typer.Option(metavar="FILE", help="Their SSH public key.")] = None,
    db: Database = None,
    config: ConfigFile = None,
) -> None:
    """Make an account, whether or not sign-up is open."""
    from pentacade.host.keyring import SshKey

    parsed = SshKey.parse(_text_of(key)) if key else None
    password, note = _password(ask_password)
    _do(context, lambda admin: admin.add(name, password, parsed))
    print(f"Added {name}.{note}")


@app.command()
def reset(
    context: typer.Context,
    name: Name,
    ask_password: AskPassword = False,
    db: Database = None,
    config: ConfigFile = None,
) -> None:
    """Give an account a new password, and end its logins, keys and token."""
    password, note = _password(ask_password)
    _do(context, lambda admin: admin.reset(name, password))
    print(f"{name} has a new password, and no other way in.{note}")


@app.command()
def ban(context: typer.Context, name: Name, db: Database = None, config: ConfigFile = None) -> None:
    """Disconnect an account and keep it out. Its saves are kept."""
    _do(context, lambda admin: admin.set_flag(name, "banned", True))
    print(f"{name} is banned.")


@app.command()
def unban(
    context: typer.Context, name: Name, db: Database = None, config: ConfigFile = None
) -> None:
    """Let an account in again."""
    _do(context, lambda admin: admin.set_flag(name, "banned", False))
    print(f"{name} is not banned.")


@app.command()
def mute(
    context: typer.Context, name: Name, db: Database = None, config: ConfigFile = None
) -> None:
    """Stop an account from speaking, in the lobby and in games."""
    _do(context, lambda admin: admin.set_flag(name, "muted", True))
    print(f"{name} is muted.")


@app.command()
def unmute(
    context: typer.Context, name: Name, db: Database = None, config: ConfigFile = None
) -> None:
    """Let an account speak again."""
    _do(context, lambda admin: admin.set_flag(name, "muted", False))
    print(f"{name} is not muted.")


@app.command()
def token(
    context: typer.Context, name: Name, db: Database = None, config: ConfigFile = None
) -> None:
    """Print a new API token for an account, in place of its old one."""
    print(_do(context, lambda admin: admin.new_token(name)))


@app.command()
def export(
    context: typer.Context, name: Name, db: Database = None, config: ConfigFile = None
) -> None:
    """Print all that is kept about an account, as JSON."""

    async def print_out(admin: "Admin") -> None:
        async for piece in await admin.export(name):
            sys.stdout.buffer.write(piece)
        sys.stdout.buffer.write(b"\n")

    _do(context, print_out)


@app.command()
def delete(
    context: typer.Context,
    name: Name,
    yes: Yes = False,
    db: Database = None,
    config: ConfigFile = None,
) -> None:
    """Delete an account and its saves, for good."""
    if not yes:
        typer.confirm(f"Delete {name} and their saves, for good?", abort=True, err=True)
    _do(context, lambda admin: admin.delete(name))
    print(f"{name} is deleted.")


@app.command()
def backup(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="A file, or a folder to put a dated one in.")],
    yes: Yes = False,
    db: Database = None,
    config: ConfigFile = None,
) -> None:
    """Copy the whole store to one file. Play can go on meanwhile."""
    from pentacade.store.backups.taking import back_up

    path, contents = back_up(_location(context), file, asker(yes))
    print(f"Backed up {contents} to {path}.")


@app.command()
def restore(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="A backup, from either kind of store.")],
    yes: Yes = False,
    db: Database = None,
    config: ConfigFile = None,
) -> None:
    """Fill a store from a backup. Stop its server first."""
    from pentacade.store.backups import restoring

    done = restoring.restore(file, _location(context), asker(yes))
    print(f"Restored {done.contents} to {done.store}.")
    if done.set_aside:
        print(f"The damaged file is now {done.set_aside}.")


def _do(context: typer.Context, act: Callable[["Admin"], Awaitable[T]]) -> T:
    import asyncio

    from pentacade.host.admin import Admin
    from pentacade.host.host import Host
    from pentacade.store.opening import open_store

    async def run() -> T:
        return await act(Admin(Host(store).clerk))

    with closing(open_store(_location(context))) as store:
        return asyncio.run(run())


def _location(context: typer.Context) -> str:
    """`--db` and `--config` may come before the subcommand or after it."""

    def given(option: str) -> str | None:
        levels = (context, context.parent, context.find_root())
        return next((it.params[option] for it in levels if it and it.params.get(option)), None)

    file = given("config")
    return load_config(Path(file) if file else None, db=given("db")).db


def _password(ask: bool) -> tuple[str, str]:
    """Never from an argument, which other users of the machine could read."""
    from pentacade.host.passwords import memorable_secret

    if not ask:
        return (made := memorable_secret()), f" The password is: {made}"
    if sys.stdin.isatty():
        return typer.prompt("Password", hide_input=True, confirmation_prompt=True, err=True), ""
    return sys.stdin.readline().rstrip("\r\n"), ""


def _text_of(path: Path) -> str:
    from pentacade.engine.packs.files import decoded

    try:
        return decoded(path.read_bytes())
    except (OSError, UnicodeDecodeError) as error:
        raise Failure(
            f"{path} can't be read: {getattr(error, 'strerror', 'it is not text')}."
        ) from error
