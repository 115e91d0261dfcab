// Linear programming in exact integers, for a few dozen conditions.
#pragma once

#include <vector>

#include "leaper/budget.hpp"

namespace leaper {

/// A constant, and then the factor of each parameter.
using Affine = std::vector<Integer>;

/// Source: the simplex method, with Bland's rule and Edmonds's pivots without fractions.
class Simplex {
public:
    /// The real points where the first `conditions` rows are not negative. The other rows are only there to be asked
    /// about. Constraints: those points are bounded; the budget outlives it.
    Simplex(std::vector<Affine> rows, std::size_t conditions, const Budget& budget);

    bool is_empty() const { return is_empty_; }
    /// The largest value of `sign` times a row, rounded down. Constraints: it is not empty.
    Integer most(std::size_t row, int sign = 1);

private:
    /// The column with the earliest condition, among those that raise `sign` times the row; 0 if there is none.
    std::size_t rising_column(std::size_t row, int sign) const;
    void pivot(std::size_t row, std::size_t column);

    /// Over `denominator_`, in terms of the conditions that are 0 at the present vertex.
    std::vector<Affine> rows_;
    std::size_t conditions_;
    const Budget& budget_;
    std::vector<std::size_t> tight_;
    Integer denominator_ = 1;
    bool is_empty_ = false;
};

}  // namespace leaper
