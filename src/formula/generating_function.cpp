// A quasi-polynomial of degree d and period P sums to a polynomial over (1 - x^P)^(d + 1). Cyclotomic factors then
// cancel.
#include <algorithm>
#include <map>

#include "formula/derivation.hpp"
#include "math/polynomial.hpp"

namespace leaper {
namespace {

Polynomial one_less_power(std::size_t exponent) {
    Polynomial result(exponent + 1);
    result.front() = 1;
    result.back() = -1;
    return result;
}

}  // namespace

GeneratingFunction generating_function(const Formula& formula, const Budget& budget) {
    const int poles = formula.degree() + 1;
    const std::size_t period = formula.polynomials.size(),
                      size = static_cast<std::size_t>(formula.threshold.to_int64()) +
                             static_cast<std::size_t>(poles) * period;
    GeneratingFunction function;
    Polynomial& numerator = function.numerator;
    // The later terms follow from these by a recurrence with whole coefficients, so they need no other divisor.
    std::vector<Rational> terms;
    for (std::size_t n = 0; n < size; ++n) {
        terms.push_back(n < formula.first ? 0 : formula.term(n).value());
        function.divisor = lcm(function.divisor, terms.back().denominator());
    }
    for (const Rational& term : terms) numerator.push_back((term * function.divisor).numerator());
    for (int times = 0; times < poles; ++times) numerator = product(numerator, one_less_power(period), budget);
    numerator.resize(size);
    trim_zeros(numerator);
    if (numerator.empty()) return function;

    Polynomial denominator{1};
    std::map<std::size_t, Polynomial> cyclotomic;
    for (std::size_t order = 1; order <= period; ++order) {
        if (period % order != 0) continue;
        Polynomial factor = one_less_power(order);
        for (const auto& [smaller, known] : cyclotomic) {
            if (order % smaller == 0) factor = *quotient(factor, known, budget);
        }
        int power = poles;
        for (std::optional<Polynomial> less; power > 0 && (less = quotient(numerator, factor, budget)); --power)
            numerator = std::move(*less);
        if (power > 0) function.factors.emplace_back(factor, power);
        for (; power > 0; --power) denominator = product(denominator, factor, budget);
        cyclotomic[order] = std::move(factor);
    }
    std::transform(denominator.begin() + 1, denominator.end(), std::back_inserter(function.recurrence), std::negate());
    function.recurrence_from = std::max<Integer>(numerator.size(), formula.first + function.recurrence.size());
    return function;
}

}  // namespace leaper
