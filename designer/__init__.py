"""The window, the command line and files on disk. Scripts use `designer.api`; the rest is internal."""

__version__ = "0.2.0"
