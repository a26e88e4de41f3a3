"""`python -m pentacade`."""

from pentacade.cli import main

if __name__ == "__main__":
    main()
