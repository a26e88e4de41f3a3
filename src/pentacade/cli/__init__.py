"""The command line's entry point, where every error becomes a message and an exit status."""

import gc
import io
import logging
import sys
import warnings


def main() -> None:
    # Imports make no garbage, and looking for some among them is a tenth of the time to start.
    gc.set_threshold(250_000)
    warnings.filterwarnings("ignore", module="asyncssh")  # Importing it warns of DSA, unused here.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")

    from pentacade.cli.commands import app
    from pentacade.cli.home import start_log
    from pentacade.engine.errors import Failure

    log_file = start_log()
    try:
        app(prog_name="pentacade")
    except Failure as failure:
        sys.exit(str(failure))
    except Exception as bug:
        logging.getLogger(__name__).exception("Pentacade stopped")
        sys.exit(
            f"Pentacade ran into a bug ({type(bug).__name__}: {bug}). Every answered command is "
            f"saved. Please report it, with the details in {log_file}."
        )
