"""Formulas for sums and for infinite counts, and claims about them."""

import math
import pickle
from fractions import Fraction

import pytest
import sympy

import leaper


def test_an_infinite_count_is_a_formula():
    formula = leaper.formula("rook", within=True)
    assert (formula.polynomials, formula.threshold, formula.earlier) == (((math.inf, 0, 0),), 1, (1,))
    assert (formula(0), formula(10**400), formula.generating_function) == (1, math.inf, None)
    assert formula.to_sympy() == sympy.oo
    assert pickle.loads(pickle.dumps(formula)) == formula


def test_earlier_terms_may_be_infinite():
    formula = leaper.formula("rook", first=True)
    assert [formula(n) for n in range(5)] == [1, math.inf, math.inf, 0, 0]


def test_claims_about_infinite_counts():
    for claim in ("infinite", math.inf, sympy.oo):
        assert leaper.check_claim("rook", claim, claim_from=1)
    early, finite = leaper.check_claim("rook", "infinite"), leaper.check_claim("rook", "1")
    assert (early.n, early.claimed, early.count) == (0, math.inf, 1)
    assert (finite.n, finite.claimed, finite.count) == (1, 1, math.inf)


@pytest.mark.parametrize(("over", "powers"), [("|x|+|y|=n", 3), ("|x|+|y|<=n", 4)])
def test_a_sum_of_distances_has_a_formula(over, powers):
    def inside(x, y, n):
        return abs(x) + abs(y) <= n if "<" in over else abs(x) + abs(y) == n

    distances = {(x, y): leaper.distance("knight", (0, 0), (x, y)) for x in range(-20, 21) for y in range(-20, 21)}
    sums = [sum(value for square, value in distances.items() if inside(*square, n)) for n in range(21)]
    formula = leaper.formula("knight", sum=True, over=over)
    assert [formula(n) for n in range(21)] == sums
    assert {len(case) for case in formula.polynomials} == {powers}
    assert formula.to_sympy().subs("n", 20) == sums[20]
    assert pickle.loads(pickle.dumps(formula)) == formula
    assert leaper.check_claim("knight", formula, sum=True, over=over)


def test_a_wrong_series_says_from_where_it_is_right():
    verdict = leaper.check_claim("king", "G(x) = 8x(1+x)/(1-x)^3 + x^30", sum=True, over="max(|x|,|y|)=n")
    assert (verdict.n, verdict.claimed, verdict.count, verdict.shift, verdict.right_from) == (30, 7201, 7200, 0, 31)


@pytest.mark.parametrize("options", [{"sum": True}, {"over": "x=n"}, {"sum": True, "over": "x=n", "within": True}])
def test_a_sum_needs_a_region_and_no_mode(options):
    with pytest.raises(leaper.InputError, match="sum=True"):
        leaper.formula("king", **options)


def test_a_wiener_index_may_end_in_a_half():
    fields = {"piece": "moves:-2,0/-1,1/0,-2/1,0/1,1", "board": "nxn", "show": "wiener"}
    formula = leaper.formula_of("profile", **fields)
    terms = [formula(n) for n in range(1, 12)]
    assert terms == [leaper.profile(fields["piece"], board=f"{n}x{n}").wiener for n in range(1, 12)]
    assert {type(term) for term in terms} == {int, Fraction, float}
    assert pickle.loads(pickle.dumps(formula)) == formula
    assert leaper.check_claim_of("profile", formula, **fields)
    half = next(term for term in terms if isinstance(term, Fraction))
    n = terms.index(half) + 1
    assert leaper.check_claim_of("profile", f"a({n}) = {math.floor(half)}", **fields).count == half
