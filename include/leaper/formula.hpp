// Formulas that are derived, and never fitted.
#pragma once

#include <variant>

#include "leaper/budget.hpp"
#include "leaper/questions.hpp"
#include "leaper/rational.hpp"

namespace leaper {

/// Coefficients, the constant first.
using Polynomial = std::vector<Integer>;

struct GeneratingFunction {
    Polynomial numerator;
    /// The denominator in lowest terms, as polynomials with constant 1, and their powers.
    std::vector<std::pair<Polynomial, int>> factors;
    /// a(n) is the sum of recurrence[i] * a(n - 1 - i), from `recurrence_from` on.
    std::vector<Integer> recurrence;
    Integer recurrence_from;
    /// The denominator's constant factor. It is 1 unless some term is a fraction.
    Integer divisor = 1;
};

/// The coefficients of 1, n, n^2, n^3 and any higher powers. There are always at least those four.
using PolynomialInN = std::vector<Rational>;

/// Its explanation says why it holds for every n.
struct Formula : Answer {
    /// For n >= threshold, a(n) is polynomials[n mod their number]. No value means infinite, here and in `earlier`.
    /// There are none if the formula is only a recurrence, which the generating function then has.
    std::vector<std::optional<PolynomialInN>> polynomials{};
    /// The least n from which that holds.
    Integer threshold{};
    /// a(first) to a(threshold - 1). This and the generating function are left out past `max_earlier_terms`.
    std::vector<std::optional<Rational>> earlier{};
    /// There is none if any term is infinite.
    std::optional<GeneratingFunction> generating_function{};
    /// The least n for which the question makes sense.
    Integer first{};

    /// The highest power of n, and at least 2.
    int degree() const;
    /// No value means infinite. It is a whole number, except that a Wiener index may end in a half.
    /// Throws Refusal for an earlier term that was left out.
    std::optional<Rational> term(const Integer& n) const;
    /// So many terms from a(from) on. For a recurrence that is quicker than asking for each.
    std::vector<std::optional<Rational>> terms(const Integer& from, std::size_t size) const;
    /// As `term`, but it throws Refusal for a fraction.
    std::optional<Integer> count(const Integer& n) const;
    /// As `count`, but it throws Refusal for an infinite term too.
    Integer operator()(const Integer& n) const;
    bool lists_earlier_terms() const { return threshold == first + earlier.size(); }
};
inline constexpr int max_earlier_terms = 10'000;
/// The same sequence without its terms up to the last infinite one, so that it has a generating function.
/// It is unchanged if it has no last infinite term, or if its earlier terms were left out.
Formula after_infinite_terms(Formula formula, const Budget& budget = {});

/// Checked: against the search on random pieces and boards, well past the threshold.
Formula formula(const ReachQuestion& question, const Budget& budget = {});

struct ClaimVerdict {
    enum class NoNumber : std::uint8_t { undefined, infinite };
    using Claimed = std::variant<Rational, NoNumber>;
    /// The first n at which the claim is wrong.
    struct Failure {
        Integer n;
        Claimed claimed;
        /// No value means infinite.
        std::optional<Rational> count;
    };
    /// With n + shift in place of n, the claim holds from `from` on. The shift may be 0.
    struct Repair {
        int shift;
        Integer from;
    };
    Integer from;
    std::optional<Failure> failure;
    std::optional<Repair> repair;
    Formula formula;
    /// Which n the claim is about, such as `n >= 4 with n mod 6 = 1`. Empty if it is about every n >= from.
    std::string scope{};
};

/// Decides whether `claim` is the count for every n >= from. It is a formula such as `62*n^2 + 30*n - 55`, a
/// recurrence, a generating function, a list of terms, or several of these, as `describe` or OEIS writes them. A claim
/// that ends in `for n >= 4` supplies its own `from`; the default is 0, or a recurrence's order. Throws Refusal for one
/// that agrees with the first terms and whose form shows no recurrence. Only the claim `infinite` is right where the
/// count is infinite.
ClaimVerdict check_claim(const ReachQuestion& question, std::string_view claim, const std::optional<Integer>& from = {},
                         const Budget& budget = {});

enum class MathStyle : std::uint8_t { plain, latex };
/// The formula, the earlier terms, the generating function and the recurrence, as lines.
std::vector<std::string> describe(const Formula& formula, MathStyle style = MathStyle::plain);
/// The first terms and the same formulas, as lines for an OEIS entry. It starts after the last infinite term.
/// Throws Refusal if there is no last one, or if some term is a fraction.
std::vector<std::string> oeis_lines(const Formula& formula, const Budget& budget = {});
/// Whether one expression serves every residue: the period is 1, or it is 2 and both counts are finite.
bool has_one_expression(const Formula& formula);
/// The right-hand side for one residue, or that of the recurrence if there are no polynomials.
std::string expression(const Formula& formula, std::size_t residue = 0, MathStyle style = MathStyle::plain);
std::string expression(const GeneratingFunction& function, MathStyle style = MathStyle::plain);

}  // namespace leaper
