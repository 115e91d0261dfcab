// A method proves that each part of a sequence is a quasi-polynomial of a known degree, threshold and period. One value
// more than the degree in each residue then determines it, so nothing here is a fit.
#include "formula/derivation.hpp"

#include <algorithm>

#include "core/fault.hpp"
#include "core/meter.hpp"
#include "core/text.hpp"
#include "leaper/error.hpp"

namespace leaper {
namespace {

constexpr int max_formula_period = 1 << 17;
constexpr int max_threshold_steps = 1 << 20;

/// The polynomial through the values at n, n + step and so on, by Newton's differences. No value if they are infinite.
std::optional<PolynomialInN> polynomial_through(const decltype(CountPart::value)& value, const Integer& n,
                                                const Integer& step, int degree) {
    const auto at_n = value(n);
    if (!at_n) return std::nullopt;
    const auto last = static_cast<std::size_t>(degree), size = std::max<std::size_t>(last + 1, 4);
    std::vector<Integer> differences(size), sum(size);
    differences[0] = *at_n;
    for (std::size_t i = 1; i <= last; ++i) differences[i] = value(n + step * i).value();
    for (std::size_t order = 1; order <= last; ++order) {
        for (std::size_t i = last; i >= order; --i) differences[i] -= differences[i - 1];
    }
    // Horner's rule, over a common denominator.
    sum[0] = differences[last];
    Integer denominator = 1;
    for (std::size_t order = last; order > 0; --order) {
        const Integer root = n + step * (order - 1);
        denominator *= step * order;
        for (std::size_t power = last; power > 0; --power) sum[power] = sum[power - 1] - sum[power] * root;
        sum[0] = differences[order - 1] * denominator - sum[0] * root;
    }
    PolynomialInN polynomial;
    for (const Integer& coefficient : sum) polynomial.emplace_back(coefficient, denominator);
    return polynomial;
}

/// A polynomial for each residue. No value means infinite.
using Cases = std::vector<std::optional<PolynomialInN>>;

std::optional<PolynomialInN> added(std::optional<PolynomialInN> one, const std::optional<PolynomialInN>& other) {
    if (!one || !other) return std::nullopt;
    one->resize(std::max(one->size(), other->size()));
    for (std::size_t power = 0; power < other->size(); ++power) (*one)[power] = (*one)[power] + (*other)[power];
    return one;
}

void shorten_period(Cases& polynomials) {
    for (std::size_t period = 1; period < polynomials.size(); ++period) {
        if (polynomials.size() % period == 0 && std::equal(polynomials.begin() + static_cast<std::ptrdiff_t>(period),
                                                           polynomials.end(), polynomials.begin()))
            polynomials.resize(period);
    }
}

std::size_t checked_period(const Integer& period) {
    if (period > max_formula_period)
        throw Refusal(concat("the formula's period is ", brief(period), ", past the limit of ", max_formula_period,
                             "; reach still gives each count"));
    return static_cast<std::size_t>(period.to_int64());
}

std::size_t residue_of(const Integer& n, std::size_t period) {
    return static_cast<std::size_t>((n % period).to_int64());
}

Rational evaluate(const PolynomialInN& polynomial, const Integer& n) {
    Rational value;
    for (auto coefficient = polynomial.rbegin(); coefficient != polynomial.rend(); ++coefficient)
        value = value * n + *coefficient;
    return value;
}

/// What the polynomials give, even below the threshold. No value means infinite.
std::optional<Rational> extended(const Formula& formula, const Integer& n) {
    const auto& polynomial = formula.polynomials[residue_of(n, formula.polynomials.size())];
    return polynomial ? std::optional(evaluate(*polynomial, n)) : std::nullopt;
}

bool has_an_infinite_term(const Formula& formula) {
    return std::ranges::any_of(formula.polynomials, std::logical_not()) ||
           std::ranges::any_of(formula.earlier, std::logical_not());
}

}  // namespace

int Formula::degree() const {
    std::size_t highest = 2;
    for (const auto& polynomial : polynomials) {
        for (std::size_t power = highest; polynomial && power < polynomial->size(); ++power)
            highest = (*polynomial)[power] != 0 ? power : highest;
    }
    return static_cast<int>(highest);
}

Integer Formula::operator()(const Integer& n) const {
    auto finite = count(n);
    if (!finite) throw Refusal(concat("the count is infinite at n = ", n, "; call count, which can say so"));
    return std::move(*finite);
}

std::optional<Integer> Formula::count(const Integer& n) const {
    const auto value = term(n);
    if (value && !value->is_integer())
        throw Refusal(concat("the term at n = ", n, " is ", value->to_string(), "; call term, which gives fractions"));
    return value ? std::optional(value->numerator()) : std::nullopt;
}

std::optional<Rational> Formula::term(const Integer& n) const {
    if (checked_moves(n) >= threshold)
        return polynomials.empty() ? coefficient_of(*generating_function, n) : extended(*this, n);
    if (n < first) throw InputError(concat("the sequence has no term for n = ", n, "; write ", first, " or more"));
    if (earlier.empty())
        throw Refusal(concat("the formula holds from n = ", threshold, "; ask the question itself for earlier terms"));
    return earlier[static_cast<std::size_t>((n - first).to_int64())];
}

std::vector<std::optional<Rational>> Formula::terms(const Integer& from, std::size_t size) const {
    std::vector<std::optional<Rational>> all;
    std::vector<Integer> recent;
    for (Integer n = from; all.size() < size; ++n) {
        charge(64);
        if (!polynomials.empty()) {
            all.push_back(term(n));
            continue;
        }
        const bool recurs = n >= threshold && recent.size() >= generating_function->recurrence.size();
        recent.push_back(recurs ? next_by_recurrence(*generating_function, recent) : (*this)(n));
        all.emplace_back(recent.back());
    }
    return all;
}

Formula after_infinite_terms(Formula formula, const Budget& budget) {
    auto& earlier = formula.earlier;
    const auto last = std::find(earlier.rbegin(), earlier.rend(), std::nullopt);
    if (last == earlier.rend() || std::ranges::any_of(formula.polynomials, std::logical_not())) return formula;
    earlier.erase(earlier.begin(), last.base());
    formula.first = formula.threshold - earlier.size();
    formula.generating_function = generating_function(formula, budget);
    return formula;
}

Derivation::Derivation(ProvedSequence sequence, const Budget& budget)
    : sequence_(std::move(sequence)), budget_(budget), formula_{sequence_.how} {
    if (!sequence_.recurring.empty()) {
        recurring_ = std::move(sequence_.recurring);
        formula_ = least_recurrence(recurring_, sequence_.first, budget);
        static_cast<Answer&>(formula_) = sequence_.how;
        return;
    }
    formula_.first = formula_.threshold = sequence_.first;
    interpolate();
    const Integer far = formula_.threshold + max_formula_period;
    if (sequence_.has_every_term && extended(formula_, far) != count(far))
        internal_fault("a proved formula fails at a far n");
    lower_threshold();
    formula_.explanation += concat(" The formula holds from n = ", brief(formula_.threshold), ".");
    if (formula_.threshold > max_earlier_terms) return;
    for (Integer n = formula_.first; n < formula_.threshold; ++n) formula_.earlier.push_back(count(n));
    if (!has_an_infinite_term(formula_)) formula_.generating_function = generating_function(formula_, budget);
}

std::optional<Rational> Derivation::term(const Integer& n) const {
    constexpr int few_terms = 1024;
    if (n < formula_.first) return std::nullopt;
    if (const Integer index = n - formula_.first;
        formula_.polynomials.empty() && index < recurring_.size() + few_terms) {
        while (recurring_.size() <= index)
            recurring_.push_back(next_by_recurrence(*formula_.generating_function, recurring_));
        return recurring_[static_cast<std::size_t>(index.to_int64())];
    }
    return n >= formula_.threshold || formula_.lists_earlier_terms() ? formula_.term(n) : count(n);
}

std::optional<Rational> Derivation::count(const Integer& n) const {
    budget_.spend(64);
    const Integer before = n > 0 && sequence_.is_differenced ? sequence_.term(n - 1).value() : 0;
    const auto value = sequence_.term(n);
    return value ? std::optional(Rational(*value - before, sequence_.scale)) : std::nullopt;
}

void Derivation::interpolate() {
    const auto cases_of = [&](const CountPart& part) {
        Cases cases(checked_period(part.period));
        for (Integer n = part.threshold; n < part.threshold + part.period; ++n) {
            budget_.spend(256);
            cases[residue_of(n, cases.size())] = polynomial_through(part.value, n, part.period, sequence_.degree);
        }
        shorten_period(cases);
        return cases;
    };
    Cases sum{PolynomialInN(4)};
    for (const CountPart& part : sequence_.parts) {
        formula_.threshold = std::max(formula_.threshold, part.threshold);
        const Cases own = cases_of(part);
        Cases both(checked_period(lcm(sum.size(), own.size())));
        for (std::size_t i = 0; i < both.size(); ++i) both[i] = added(sum[i % sum.size()], own[i % own.size()]);
        sum = std::move(both);
    }
    shorten_period(sum);
    if (sequence_.is_differenced) {
        const auto within = [&](const Integer& n) {
            return evaluate(sum[residue_of(n, sum.size())].value(), n).numerator();
        };
        sum = cases_of({[&](const Integer& n) { return within(n) - within(n - 1); }, ++formula_.threshold, sum.size()});
    }
    for (auto& polynomial : sum) {
        if (!polynomial) continue;
        for (Rational& coefficient : *polynomial) coefficient = coefficient / sequence_.scale;
    }
    formula_.polynomials = std::move(sum);
}

void Derivation::lower_threshold() {
    Integer& threshold = formula_.threshold;
    for (int steps = 0; threshold > formula_.first && extended(formula_, threshold - 1) == count(threshold - 1);
         --threshold) {
        if (++steps > max_threshold_steps) {
            throw Refusal(concat("the formula holds from n = ", threshold,
                                 ", and the least n from which it holds is more than the limit of ",
                                 max_threshold_steps, " below the proved one"));
        }
    }
}

}  // namespace leaper
