"""Judges' problems. `leaper check` and `leaper tests` are in the command that comes with the package."""

from . import _core
from ._calls import allowance


def solve(problem: str, text: str) -> str:
    """The output for a judge's input. `leaper solve --list` names the problems."""
    return _core.solve(allowance.get(), problem, text)
