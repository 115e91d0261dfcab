// A claimed expression in n: its value, and what its form shows. See "Terms that decide a claim" in docs/bounds.md.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "leaper/budget.hpp"
#include "parse/expression.hpp"

namespace leaper {

/// Whether an expression in n may use this name with this many arguments.
bool is_known_in_n(const Instruction& step);

/// The true a(n), for n >= 0. No value means infinite.
using TermSource = std::function<std::optional<Rational>(const Integer&)>;

/// No value where it is undefined, as when it needs a term that is infinite or before a(0).
std::optional<Rational> value_at(const std::vector<Instruction>& program, const Integer& n, const TermSource& term,
                                 const Budget& budget);

/// For n >= `from`, in each residue of `period`, a polynomial of at most that degree.
struct ClaimShape {
    Integer degree;
    Integer period = 1;
    /// It clears those polynomials' denominators.
    Integer denominator = 1;
    /// In each polynomial, the absolute values of the coefficients add up to no more.
    Integer height = 1;
    Integer from{};
    std::optional<Rational> constant{};
    /// The coefficients of 1, n, n^2 and so on, if it is known to be that one polynomial from `from` on. Otherwise
    /// empty.
    std::vector<Rational> polynomial{};
    /// It is such a polynomial plus two more sequences, each of which satisfies a linear recurrence from `from` on.
    /// These are their orders. The first is made of the true terms, so all such sequences share one recurrence.
    Integer true_order{};
    Integer other_order{};

    bool is_quasi_polynomial() const { return true_order == 0 && other_order == 0; }
    /// If it is 0 at so many successive n, it is 0 for ever after.
    Integer order() const { return (degree + 1) * period + true_order + other_order; }
};

/// `sequence` is the shape of the true a(n). No value if the form does not show that it ends by satisfying a linear
/// recurrence.
std::optional<ClaimShape> shape_of(const std::vector<Instruction>& program, const ClaimShape& sequence,
                                   const Budget& budget);

}  // namespace leaper
