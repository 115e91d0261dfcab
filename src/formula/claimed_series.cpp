#include "formula/claimed_series.hpp"

#include <algorithm>
#include <functional>

#include "core/text.hpp"
#include "leaper/error.hpp"
#include "math/polynomial.hpp"

namespace leaper {
namespace {

constexpr int max_series_degree = 1 << 20;
constexpr int max_series_steps = 1 << 25;
constexpr std::uint64_t max_series_bits = 1 << 28;
/// Long fractions are slow to reduce, and no true term is one.
constexpr std::uint64_t max_denominator_bits = 1024;

/// x^shift * above / below, where neither polynomial starts or ends with 0. The shift keeps a power of x short.
struct RationalFunction {
    Polynomial above{};
    Polynomial below{1};
    std::int64_t shift = 0;
};

void require_low_degree(const Integer& degree) {
    if (abs(degree) > max_series_degree)
        throw Refusal(concat("the generating function has a power past the limit of ", max_series_degree));
}

/// It counts its steps, so that a short text cannot ask for a long computation.
class FunctionArithmetic {
public:
    explicit FunctionArithmetic(const Budget& budget) : budget_(budget) {}

    RationalFunction operator()(const Instruction& step, std::span<RationalFunction> operands) {
        using Kind = Instruction::Kind;
        RationalFunction &a = operands.front(), &b = operands.back();
        switch (step.kind) {
            case Kind::add: return plus(std::move(a), std::move(b));
            case Kind::subtract: return plus(std::move(a), times(b, {{-1}}));
            case Kind::negate: return times(a, {{-1}});
            case Kind::multiply: return times(a, b);
            case Kind::divide: return times(a, inverse(std::move(b)));
            case Kind::power: return raised(std::move(a), exponent(b));
            default: throw InputError("the generating function has a mod; write it with x, numbers and + - * / ^");
        }
    }

private:
    void count(const Integer& steps) {
        steps_ += steps;
        if (steps_ > max_series_steps)
            throw Refusal(concat("multiplying out the generating function takes more than the limit of ",
                                 max_series_steps, " steps"));
        budget_.spend(static_cast<std::uint64_t>(steps.to_int64()));
    }

    static Integer weight(const Polynomial& polynomial, int of_zero) {
        Integer sum;
        for (const Integer& one : polynomial) sum += one == 0 ? Integer(of_zero) : Integer(1 + one.bit_length() / 32);
        return sum;
    }

    Polynomial multiplied(const Polynomial& a, const Polynomial& b) {
        require_low_degree(Integer(a.size()) + b.size() - 2);
        count(weight(a, 1) * weight(b, 0) + a.size() + b.size());
        return product(a, b, budget_);
    }

    RationalFunction times(const RationalFunction& a, const RationalFunction& b) {
        if (a.above.empty() || b.above.empty()) return {};
        require_low_degree(a.shift + b.shift);
        return {multiplied(a.above, b.above), multiplied(a.below, b.below), a.shift + b.shift};
    }

    static RationalFunction inverse(RationalFunction a) {
        if (a.above.empty()) throw InputError("the generating function divides by zero; check its denominators");
        return {std::move(a.below), std::move(a.above), -a.shift};
    }

    RationalFunction plus(RationalFunction a, RationalFunction b) {
        if (a.above.empty()) return b;
        if (b.above.empty()) return a;
        if (a.shift > b.shift) std::swap(a, b);
        if (a.below != b.below) {
            a.above = multiplied(a.above, b.below);
            b.above = multiplied(b.above, a.below);
            a.below = multiplied(a.below, b.below);
        }
        Polynomial& sum = a.above;
        const auto gap = static_cast<std::size_t>(b.shift - a.shift);
        const std::size_t size = std::max(sum.size(), gap + b.above.size());
        count(weight(b.above, 1) + b.below.size() + (size - sum.size()));
        sum.resize(size);
        for (std::size_t i = 0; i < b.above.size(); ++i) sum[gap + i] += b.above[i];
        trim_zeros(sum);
        const auto first = std::ranges::find_if(sum, [](const Integer& one) { return one != 0; });
        if (first != sum.begin()) count(sum.size());
        a.shift += first - sum.begin();
        sum.erase(sum.begin(), first);
        return a;
    }

    static std::int64_t exponent(const RationalFunction& a) {
        if (a.above.empty()) return 0;
        if (a.above.size() > 1 || a.below.size() > 1 || a.shift != 0 || a.above[0] % abs(a.below[0]) != 0)
            throw Refusal(
                "the generating function has a power that is no whole number, and only quotients of "
                "polynomials are decided");
        const Integer value = a.above[0] / a.below[0];
        require_low_degree(value);
        return value.to_int64();
    }

    RationalFunction raised(RationalFunction base, std::int64_t power) {
        if (power < 0) base = inverse(std::move(base));
        RationalFunction result{{1}};
        for (std::int64_t left = std::max(power, -power); left > 0; left /= 2) {
            if (left % 2 == 1) result = times(result, base);
            if (left > 1) base = times(base, base);
        }
        return result;
    }

    const Budget& budget_;
    Integer steps_;
};

RationalFunction leaf_function(const Instruction& step) {
    if (step.kind == Instruction::Kind::name) return {{1}, {1}, 1};
    if (step.number == 0) return {};
    return {{step.number.numerator()}, {step.number.denominator()}};
}

}  // namespace

ClaimedSeries::ClaimedSeries(const std::vector<Instruction>& program, const Budget& budget) : budget_(budget) {
    FunctionArithmetic arithmetic(budget);
    RationalFunction function = run_program<RationalFunction>(program, leaf_function, std::ref(arithmetic)).value();
    if (function.above.empty()) function = {};
    if (function.shift < 0) {
        throw InputError(
            concat("the generating function has a pole at x = 0, so it is no power series; multiply it by x^",
                   -function.shift));
    }
    numerator_.resize(static_cast<std::size_t>(function.shift));
    numerator_.insert(numerator_.end(), function.above.begin(), function.above.end());
    for (std::size_t power = 0; power < function.below.size(); ++power) {
        if (function.below[power] != 0) denominator_.emplace_back(power, function.below[power]);
    }
}

Rational ClaimedSeries::coefficient(const Integer& n) {
    const auto refuse = [&](const std::string& limit) {
        throw Refusal(concat("expanding the generating function to x^", brief(n), " passes the limit of ", limit));
    };
    if (n > max_series_degree) refuse(counted(max_series_degree, "term"));
    const auto wanted = static_cast<std::size_t>(n.to_int64());
    for (std::size_t next = coefficients_.size(); next <= wanted; ++next) {
        if (bits_ > max_series_bits) refuse(counted(max_series_bits, "bit"));
        Rational rest = next < numerator_.size() ? numerator_[next] : Integer();
        for (const auto& [power, factor] : std::span(denominator_).subspan(1)) {
            if (power > next) break;
            rest = rest - coefficients_[next - power] * factor;
            budget_.spend(16 + rest.numerator().bit_length());
        }
        const Rational value = rest / denominator_.front().second;
        if (value.denominator().bit_length() > max_denominator_bits)
            refuse(concat(max_denominator_bits, " bits in a denominator"));
        coefficients_.push_back(value);
        const std::uint64_t bits = value.numerator().bit_length() + value.denominator().bit_length();
        bits_ += bits;
        budget_.spend(16 + bits);
    }
    return coefficients_[wanted];
}

}  // namespace leaper
