// Single coefficients of a high power of a polynomial whose own coefficients are 0 and 1.
#pragma once

#include "math/binomials.hpp"

namespace leaper {

/// The coefficients of z^index in (the sum of z^exponent)^n, reduced as `binomials` reduces.
/// Constraints: the exponents are distinct, and there is at least one. Throws Refusal if it would take too long.
/// Source: J. C. P. Miller's recurrence (Knuth, The Art of Computer Programming, 4.7).
std::vector<Integer> power_coefficients(std::vector<Integer> exponents, const Integer& n,
                                        const std::vector<Integer>& indexes, Binomials& binomials,
                                        const Budget& budget);

}  // namespace leaper
