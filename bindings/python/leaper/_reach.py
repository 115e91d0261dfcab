"""How many squares a piece can be on after n moves, and the formula."""

from __future__ import annotations

import math
import operator
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from ._model import BoardLike, Obstacles, Square, to_integer
from ._position import PositionSet, PositionSquare
from ._requests import Traveller, answer_to, some_of, terms_of, value_of
from .errors import InputError, Refusal


def reach(
    piece: Traveller,
    moves: int,
    *,
    within: bool = False,
    first: bool = False,
    start: PositionSet | None = None,
    board: BoardLike = None,
    obstacles: Obstacles = None,
    method: str = "",
    safe: bool = False,
) -> int | float:
    """How many squares the piece can be on after exactly `moves` moves; math.inf for infinitely many.

    `within` counts those after at most that many, the start included, and `first` those at exactly that distance.
    The start may be a finite set, such as (1, range(1, 9)). `first` then counts from the nearest of its squares.
    """
    return value_of("reach", locals(), "count")


def reach_terms(
    piece: Traveller,
    moves: range,
    *,
    within: bool = False,
    first: bool = False,
    start: PositionSet | None = None,
    board: BoardLike = None,
    obstacles: Obstacles = None,
    method: str = "",
    safe: bool = False,
) -> list[int | float]:
    """`reach` for each number of moves in a range, prepared once."""
    return terms_of("reach", locals())


def reaches(
    piece: Traveller,
    moves: int,
    target: PositionSquare,
    *,
    within: bool = False,
    first: bool = False,
    start: PositionSet | None = None,
    board: BoardLike = None,
    obstacles: Obstacles = None,
    method: str = "",
    safe: bool = False,
) -> bool:
    """Whether `target` is one of the squares that `reach` counts."""
    return value_of("reach", locals(), "reaches")


def reached_squares(
    piece: Traveller,
    moves: int,
    *,
    within: bool = False,
    first: bool = False,
    start: PositionSet | None = None,
    board: BoardLike = None,
    obstacles: Obstacles = None,
    method: str = "",
    safe: bool = False,
) -> list[Square]:
    """The squares that `reach` counts, sorted."""
    return value_of("reach", locals(), "squares", list=True)


@dataclass(frozen=True, repr=False)
class Formula:
    """A proved formula for a sequence. Call it with n for a term; math.inf for infinitely many.

    A term is an int, except that a Wiener index may end in a half, and is then a Fraction.
    """

    #: From `threshold` on, `polynomials[n % len(polynomials)]` holds the coefficients of 1, n and n^2.
    #: Those of any higher powers follow, in every residue. There are no polynomials if it is only a recurrence.
    #: They are math.inf, 0 and 0 where the count is infinite.
    polynomials: tuple[tuple[Fraction | float, ...], ...]
    threshold: int
    #: The terms from `first` up to the threshold. Past 10,000 of them, these and the next three are left out.
    earlier: tuple[int | Fraction | float, ...]
    #: This and the next two are also None if any term is infinite.
    generating_function: str | None
    #: a(n) is the sum of recurrence[i] * a(n - 1 - i), from `recurrence_from` on.
    recurrence: tuple[int, ...] | None
    recurrence_from: int | None
    _lines: tuple[str, ...] = field(compare=False)
    _latex: tuple[str, ...] = field(compare=False)
    #: The least n for which the question makes sense.
    first: int = 0

    def __call__(self, n: int) -> int | Fraction | float:
        n = to_integer(n)
        if n >= self.threshold and not self.polynomials:
            factors, terms = self.recurrence or (), list(self.earlier)
            for _ in range(n + 1 - self.threshold):
                terms = [*terms[-len(factors) :], sum(map(operator.mul, factors, reversed(terms)))]
            return terms[-1]
        if n >= self.threshold:
            case = self.polynomials[n % len(self.polynomials)]
            if case[0] == math.inf:
                return math.inf
            term = Fraction(sum(value * n**power for power, value in enumerate(case)))
            return term.numerator if term.denominator == 1 else term
        if n < self.first:
            raise InputError(f"{n} is not a number of moves; write {self.first} or more")
        if not self.earlier:
            raise Refusal(f"the formula holds from n = {self.threshold}; ask the question itself for earlier terms")
        return self.earlier[n - self.first]

    def to_sympy(self, n: Any = None) -> Any:
        """The expression that holds from `threshold` on, in the symbol `n`; by default `sympy.Symbol("n")`."""
        import sympy

        if not self.polynomials:
            raise Refusal("this formula is a recurrence; use its recurrence or its generating_function")
        n = sympy.Symbol("n") if n is None else n
        cases = [sum(sympy.sympify(value) * n**power for power, value in enumerate(one)) for one in self.polynomials]
        if cases == [sympy.oo]:
            return sympy.oo
        if len(cases) <= 2 and sympy.oo not in cases:
            return sympy.expand((cases[0] + cases[-1]) / 2) + (-1) ** n * sympy.expand((cases[0] - cases[-1]) / 2)
        return sympy.Piecewise(*((case, sympy.Eq(sympy.Mod(n, len(cases)), i)) for i, case in enumerate(cases)))

    def __str__(self) -> str:
        return "\n".join(self._lines)

    def __repr__(self) -> str:
        return f"<Formula {self._lines[0]}{', ...' if len(self.polynomials) > 2 else ''}>"

    def _repr_latex_(self) -> str:
        return "$$\\begin{gathered}" + " \\\\\n".join(self._latex) + "\n\\end{gathered}$$"


_FORMULA_FIELDS = (
    "polynomials",
    "threshold",
    "earlier",
    "generating_function",
    "recurrence",
    "text",
    "result",
    "first_n",
)
_VERDICT_FIELDS = (*_FORMULA_FIELDS, "failure", "repair")


def _fraction(value: Any) -> Fraction | float:
    return math.inf if value == "infinite" else Fraction(value)


def _formula(answer: dict[str, Any]) -> Formula:
    recurrence = answer["recurrence"]
    return Formula(
        tuple(tuple(map(_fraction, case)) for case in answer["polynomials"]),
        answer["threshold"],
        tuple(answer["earlier"] or ()),
        answer["generating_function"],
        recurrence and tuple(recurrence["coefficients"]),
        recurrence and recurrence["from"],
        tuple(answer["text"]),
        tuple(answer["result"]),
        answer.get("first_n", 0),
    )


def formula(
    piece: Traveller,
    *,
    within: bool = False,
    first: bool = False,
    start: PositionSquare | None = None,
    board: BoardLike = None,
    obstacles: Obstacles = None,
    method: str = "",
    safe: bool = False,
    sum: bool = False,
    over: str | None = None,
) -> Formula:
    """The formula for `reach`, derived and never fitted.

    With `sum=True` it is for the sum of the distances `over` a region with n in it, such as "|x|+|y|<=n".
    """
    return _formula(answer_to("formula", locals(), _FORMULA_FIELDS))


@dataclass(frozen=True)
class ClaimVerdict:
    """True if the claim holds. Otherwise it fails first at `n`; `claimed` is None where it is undefined."""

    formula: Formula
    n: int | None = None
    claimed: Fraction | float | None = None
    count: int | Fraction | float | None = None
    #: With n + shift in place of n, the claim holds from `right_from` on.
    shift: int | None = None
    right_from: int | None = field(default=None, compare=False)

    def __bool__(self) -> bool:
        return self.n is None


def check_claim(
    piece: Traveller,
    claim: object,
    *,
    claim_from: int | None = None,
    within: bool = False,
    first: bool = False,
    start: PositionSquare | None = None,
    board: BoardLike = None,
    obstacles: Obstacles = None,
    method: str = "",
    safe: bool = False,
    sum: bool = False,
    over: str | None = None,
) -> ClaimVerdict:
    """Decides whether a formula in n, as text or from SymPy, is the count for every n >= `claim_from`.

    Text may also be a recurrence, a generating function such as "G(x) = 1/(1 - x)", or all that a Formula prints.
    Claim "infinite", math.inf or `sympy.oo` for an infinite count. `sum` and `over` are as for `formula`.
    """
    claim = "infinite" if str(claim) in {"inf", "oo"} else str(claim)
    return _verdict(answer_to("formula", locals(), _VERDICT_FIELDS))


def formula_of(verb: str, /, **fields: Any) -> Formula:
    """The formula in n for another verb's question, whose fields are those of `ask`.

    >>> formula_of("profile", piece="king", board="nxn", show="diameter")(100)
    99
    """
    return _formula(some_of({"question": "formula", "verb": verb}, fields, _FORMULA_FIELDS))


def check_claim_of(verb: str, claim: object, /, **fields: Any) -> ClaimVerdict:
    """As `check_claim`, for the sequence of `formula_of`."""
    return _verdict(some_of({"question": "formula", "verb": verb, "claim": str(claim)}, fields, _VERDICT_FIELDS))


def _verdict(answer: dict[str, Any]) -> ClaimVerdict:
    if "failure" not in answer:
        return ClaimVerdict(_formula(answer))
    failure, repair = answer["failure"], answer.get("repair", {})
    claimed = None if failure["claimed"] is None else _fraction(failure["claimed"])
    return ClaimVerdict(
        _formula(answer), failure["n"], claimed, failure["count"], repair.get("shift"), repair.get("from")
    )
