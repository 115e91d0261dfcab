"""How many squares a piece can be on after n moves, and the formula."""

from __future__ import annotations

from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from . import _core
from ._calls import allowance, or_infinite, value_of
from ._model import BoardLike, Obstacles, PieceLike, Square, SquareLike, place, to_integer, to_piece, to_square
from .errors import InputError, Refusal


def reach_question(
    piece: PieceLike,
    within: bool,
    first: bool,
    start: SquareLike | None,
    board: BoardLike,
    obstacles: Obstacles,
    method: str,
    target: SquareLike | None = None,
) -> _core.Reach:
    if within and first:
        raise InputError("within=True and first=True do not go together; leave one out")
    native, origin = place(board, obstacles, start, target)
    return _core.Reach(to_piece(piece)._native, native, origin, 1 if within else 2 if first else 0, method)


def reach(
    piece: PieceLike,
    moves: int,
    *,
    within: bool = False,
    first: bool = False,
    start: SquareLike | None = None,
    board: BoardLike = None,
    obstacles: Obstacles = None,
    method: str = "",
) -> int | float:
    """How many squares the piece can be on after exactly `moves` moves; math.inf for infinitely many.

    `within` counts those after at most that many, the start included, and `first` those at exactly that distance.
    """
    question = reach_question(piece, within, first, start, board, obstacles, method)
    return or_infinite(value_of(question.counts(allowance.get(), to_integer(moves), 1))[0])


def reach_terms(
    piece: PieceLike,
    moves: range,
    *,
    within: bool = False,
    first: bool = False,
    start: SquareLike | None = None,
    board: BoardLike = None,
    obstacles: Obstacles = None,
    method: str = "",
) -> list[int | float]:
    """`reach` for each number of moves in a range, prepared once."""
    if moves.step != 1:
        raise InputError(f"{moves!r} has gaps; write a range with a step of 1")
    question = reach_question(piece, within, first, start, board, obstacles, method)
    size = min(max(moves.stop - moves.start, 0), 2**62)
    return [or_infinite(count) for count in value_of(question.counts(allowance.get(), to_integer(moves.start), size))]


def reaches(
    piece: PieceLike,
    moves: int,
    target: SquareLike,
    *,
    within: bool = False,
    first: bool = False,
    start: SquareLike | None = None,
    board: BoardLike = None,
    obstacles: Obstacles = None,
    method: str = "",
) -> bool:
    """Whether `target` is one of the squares that `reach` counts."""
    question = reach_question(piece, within, first, start, board, obstacles, method, target)
    return value_of(question.contains(allowance.get(), to_integer(moves), to_square(target)))


def reached_squares(
    piece: PieceLike,
    moves: int,
    *,
    within: bool = False,
    first: bool = False,
    start: SquareLike | None = None,
    board: BoardLike = None,
    obstacles: Obstacles = None,
    method: str = "",
) -> list[Square]:
    """The squares that `reach` counts, sorted."""
    question = reach_question(piece, within, first, start, board, obstacles, method)
    return value_of(question.squares(allowance.get(), to_integer(moves)))


@dataclass(frozen=True, repr=False)
class Formula:
    """A proved formula for `reach`. Call it with n for the count."""

    #: From `threshold` on, `polynomials[n % len(polynomials)]` holds the coefficients of 1, n and n^2.
    polynomials: tuple[tuple[Fraction, ...], ...]
    threshold: int
    #: The terms before the threshold. Past 10,000 of them, these and the next three are left out.
    earlier: tuple[int, ...]
    generating_function: str | None
    #: a(n) is the sum of recurrence[i] * a(n - 1 - i), from `recurrence_from` on.
    recurrence: tuple[int, ...] | None
    recurrence_from: int | None
    _lines: tuple[str, ...] = field(compare=False)
    _latex: tuple[str, ...] = field(compare=False)

    def __call__(self, n: int) -> int:
        n = to_integer(n)
        if n >= self.threshold:
            return int(sum(value * n**power for power, value in enumerate(self.polynomials[n % len(self.polynomials)])))
        if n < 0:
            raise InputError(f"{n} is not a number of moves; write 0 or more")
        if not self.earlier:
            raise Refusal(f"the formula holds from n = {self.threshold}; ask reach for earlier terms")
        return self.earlier[n]

    def to_sympy(self, n: Any = None) -> Any:
        """The expression that holds from `threshold` on, in the symbol `n`; by default `sympy.Symbol("n")`."""
        import sympy

        n = sympy.Symbol("n") if n is None else n
        cases = [sum(sympy.Rational(value) * n**power for power, value in enumerate(one)) for one in self.polynomials]
        if len(cases) <= 2:
            return sympy.expand((cases[0] + cases[-1]) / 2) + (-1) ** n * sympy.expand((cases[0] - cases[-1]) / 2)
        return sympy.Piecewise(*((case, sympy.Eq(sympy.Mod(n, len(cases)), i)) for i, case in enumerate(cases)))

    def __str__(self) -> str:
        return "\n".join(self._lines)

    def __repr__(self) -> str:
        return f"<Formula {self._lines[0]}{', ...' if len(self.polynomials) > 2 else ''}>"

    def _repr_latex_(self) -> str:
        return "$$\\begin{gathered}" + " \\\\\n".join(self._latex) + "\n\\end{gathered}$$"


def _formula(fields: _core.FormulaFields) -> Formula:
    polynomials, threshold, earlier, series, lines, latex = fields
    exact = tuple(tuple(Fraction(*value) for value in one) for one in polynomials)
    function, recurrence, begins = (series[0], tuple(series[1]), series[2]) if series else (None, None, None)
    return Formula(exact, threshold, tuple(earlier), function, recurrence, begins, tuple(lines), tuple(latex))


def formula(
    piece: PieceLike,
    *,
    within: bool = False,
    first: bool = False,
    start: SquareLike | None = None,
    board: BoardLike = None,
    obstacles: Obstacles = None,
    method: str = "",
) -> Formula:
    """The formula for `reach`, derived and never fitted."""
    return _formula(
        value_of(reach_question(piece, within, first, start, board, obstacles, method).formula(allowance.get()))
    )


@dataclass(frozen=True)
class ClaimVerdict:
    """True if the claim holds. Otherwise it fails first at `n`; `claimed` is None where it is undefined."""

    formula: Formula
    n: int | None = None
    claimed: Fraction | None = None
    count: int | None = None
    #: With n + shift in place of n, the claim holds from the formula's threshold on.
    shift: int | None = None

    def __bool__(self) -> bool:
        return self.n is None


def check_claim(
    piece: PieceLike,
    claim: object,
    *,
    claim_from: int | None = None,
    within: bool = False,
    first: bool = False,
    start: SquareLike | None = None,
    board: BoardLike = None,
    obstacles: Obstacles = None,
    method: str = "",
) -> ClaimVerdict:
    """Decides whether a formula in n, as text or from SymPy, is the count for every n >= `claim_from`."""
    question = reach_question(piece, within, first, start, board, obstacles, method)
    begins = None if claim_from is None else to_integer(claim_from)
    failure, repair, fields = value_of(question.check_claim(allowance.get(), str(claim), begins))
    if failure is None:
        return ClaimVerdict(_formula(fields))
    n, claimed, count = failure
    return ClaimVerdict(
        _formula(fields), n, Fraction(*claimed) if claimed else None, count, repair[0] if repair else None
    )
