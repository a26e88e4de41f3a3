"""Pentacade, a self-hosted arcade. Its Python modules are private: see docs/reference.md."""

__version__ = "0.1.0"
