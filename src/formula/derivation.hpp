// Derives the exact formula for a sequence that is known to have one, and its generating function.
#pragma once

#include "leaper/growing.hpp"
#include "leaper/sums.hpp"
#include "reach/methods.hpp"

namespace leaper {

/// A sequence that a method has proved to be a sum of quasi-polynomials, or the differences of such a sum,
/// or to satisfy a linear recurrence.
struct ProvedSequence {
    Answer how;
    std::vector<CountPart> parts{};
    /// The sum, for any n below a part's threshold. No value means infinite.
    std::function<std::optional<Integer>(const Integer&)> term{};
    int degree = 2;
    bool is_differenced = false;
    /// The least n that has a term.
    Integer first{};
    /// In place of the parts: its first terms, which are twice as many as the order of some recurrence that holds for
    /// all.
    std::vector<Integer> recurring{};
    /// Whether `term` serves every n, so that a far one can confirm the formula.
    bool has_every_term = false;
    /// The parts and `term` give the sequence times this, so that they are whole.
    Integer scale = 1;
};

/// The budget must outlive these, and a derivation.
ProvedSequence reach_sequence(const ReachQuestion& question, const Budget& budget);
ProvedSequence sum_sequence(const SumQuestion& question, const Budget& budget);
ProvedSequence growing_sequence(const GrowingQuestion& question, const Budget& budget);

/// A formula, together with the method that proved it, which supplies any early terms that the formula does not list.
class Derivation {
public:
    Derivation(ProvedSequence sequence, const Budget& budget);

    const Formula& formula() const { return formula_; }
    /// No value means infinite, or that n is before the first.
    std::optional<Rational> term(const Integer& n) const;

private:
    /// From the method, and not from the formula.
    std::optional<Rational> count(const Integer& n) const;
    void interpolate();
    void lower_threshold();

    ProvedSequence sequence_;
    const Budget& budget_;
    Formula formula_;
    /// For a recurrence, the terms so far.
    mutable std::vector<Integer> recurring_;
};

/// The formula with the least recurrence. Constraints: as for `ProvedSequence::recurring`.
Formula least_recurrence(const std::vector<Integer>& terms, const Integer& first, const Budget& budget);
/// The next term. Constraints: the recurrence holds there, and these are the terms before it.
Integer next_by_recurrence(const GeneratingFunction& function, std::span<const Integer> terms);
/// The coefficient of x^n. Throws Refusal if the numbers on the way are too long.
Integer coefficient_of(const GeneratingFunction& function, Integer n);

/// Constraints: every term is finite.
GeneratingFunction generating_function(const Formula& formula, const Budget& budget);

}  // namespace leaper
