// The parts of a question that change with n, and the proofs for each verb.
#pragma once

#include "core/no_formula.hpp"
#include "formula/derivation.hpp"
#include "math/linear.hpp"

namespace leaper {

struct LinearRange {
    /// Throws Refusal if the two are not open at the same ends, or if the range shrinks.
    LinearRange(const Integer& n, const Range& range, const Range& next);

    Range operator()(const Integer& n) const;
    bool is_fixed() const { return low.value_or(Linear()).speed == 0 && high.value_or(Linear()).speed == 0; }
    /// Constraints: it has both ends.
    Linear size() const { return *high - *low + Linear{1}; }
    void add_ends(std::vector<Linear>& all) const;

    std::optional<Linear> low;
    std::optional<Linear> high;
};

struct LinearRegion {
    LinearRegion(const Integer& n, const Region& region, const Region& next)
        : xs(n, region.xs, next.xs), ys(n, region.ys, next.ys) {}

    Region operator()(const Integer& n) const { return {xs(n), ys(n)}; }
    bool is_fixed() const { return xs.is_fixed() && ys.is_fixed(); }
    /// Throws Refusal if it ends up outside the walls, so that the sequence would stop.
    void require_to_stay_in(const LinearRegion& walls) const;

    LinearRange xs;
    LinearRange ys;
};

class LinearBoard {
public:
    /// Throws Refusal unless they are the same board, or rectangles that differ only in their walls.
    LinearBoard(const Integer& n, const Board& board, const Board& next);

    Board operator()(const Integer& n) const;
    const LinearRegion& walls() const { return walls_; }
    /// It has the kind, the wrapping and the obstacles of them all.
    const Board& sample() const { return sample_; }

private:
    LinearRegion walls_;
    Board sample_;
};

using Term = std::function<std::optional<Integer>(const Integer&)>;
/// The least n from this one on for which `check(n)` throws no InputError. It lets the first error through if there is
/// none soon.
Integer first_that_makes_sense(const Integer& n, const std::function<void(const Integer&)>& check);
/// Constraints: the bounds are proved.
ProvedSequence quasi_polynomial(Answer how, const Term& term, const Integer& first, int degree,
                                const Integer& threshold, const Integer& period);

ProvedSequence growing_sequence(const Growing<SetRoutesQuestion>& question, const Budget& budget);
ProvedSequence growing_sequence(const Growing<DistanceQuestion>& question, const Budget& budget);
ProvedSequence growing_sequence(const Growing<MeasureQuestion>& question, const Budget& budget);

}  // namespace leaper
