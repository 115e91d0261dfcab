// An integer solution of two linear equations and some inequalities, in a few unknowns of any size.
//
// The real solutions are a polytope. Reducing the lattice against its shape finds a direction in which it is thin, and
// each integer slice across that direction is tried in turn. The reduction only saves time: every slice is tried.
// Source: Lenstra's algorithm, with the rounding of Aardal, Hurkens and Lenstra. Checked: against enumeration.
#pragma once

#include "leaper/board.hpp"
#include "leaper/budget.hpp"
#include "math/simplex.hpp"

namespace leaper {

class IntegerProgram {
public:
    static constexpr std::size_t max_unknowns = 32;

    /// One unknown for each step: taken so many times each, they add up to the offset. A step may be zero.
    /// Throws Refusal for too many.
    IntegerProgram(const std::vector<Offset>& steps, const Offset& offset);

    /// Keeps the solutions whose sum with these factors is in the range. Missing factors are 0.
    void require(const std::vector<Integer>& factors, const Range& range);
    /// Throws Refusal after too many slices. Constraints: the conditions bound every unknown.
    std::optional<std::vector<Integer>> solve(const Budget& budget) const;

private:
    /// In terms of the freedom that the equations leave. No value if they have no solution.
    std::optional<std::vector<Affine>> unknowns_;
    std::vector<Affine> conditions_;
};

}  // namespace leaper
