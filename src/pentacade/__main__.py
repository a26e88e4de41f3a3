"""`python -m pentacade`."""

from pentacade.cli import main

main()
