// Formulas as text that a computer algebra system reads, and as LaTeX.
#include "leaper/formula.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "leaper/error.hpp"

namespace leaper {
namespace {

class MathWriter {
public:
    explicit MathWriter(MathStyle style) : latex_(style == MathStyle::latex) {}

    std::string times() const { return latex_ ? " " : "*"; }
    std::string term(const std::optional<Rational>& count) const {
        return count ? count->to_string() : latex_ ? R"(\infty)" : "infinite";
    }
    std::string from(const Integer& n) const {
        return concat(latex_ ? R"( \quad \text{for } n \ge )" : " for n >= ", n);
    }
    std::string with_residue(std::size_t residue, std::size_t period) const {
        return latex_ ? concat(R"(,\ n \equiv )", residue, R"( \pmod{)", period, "}")
                      : concat(" with n mod ", period, " = ", residue);
    }
    std::string power(std::string_view base, std::size_t exponent) const {
        return exponent == 0   ? ""
               : exponent == 1 ? std::string(base)
                               : concat(base, latex_ ? "^{" : "^", exponent, latex_ ? "}" : "");
    }
    std::string fraction(const std::string& above, const std::string& below) const {
        if (latex_) return concat(R"(\frac{)", above, "}{", below, "}");
        return concat(grouped(above), "/", below);
    }
    static std::string grouped(const std::string& sum) { return has_any(sum.substr(1), "+-") ? "(" + sum + ")" : sum; }

    /// Over a common denominator. Empty for 0.
    std::string in_n(const PolynomialInN& coefficients) const {
        Integer denominator = 1;
        for (const Rational& coefficient : coefficients) denominator = lcm(denominator, coefficient.denominator());
        std::string sum;
        for (std::size_t i = coefficients.size(); i-- > 0;)
            add_term(sum, (coefficients[i] * denominator).numerator(), times(), power("n", i));
        return denominator == 1 ? sum : fraction(sum, denominator.to_string());
    }

    std::string polynomial(const Polynomial& coefficients) const {
        std::string sum;
        for (std::size_t i = 0; i < coefficients.size(); ++i) add_term(sum, coefficients[i], times(), power("x", i));
        return sum;
    }

    /// Empty if it has no terms.
    std::string recurrence(const GeneratingFunction& function) const {
        std::string sum;
        for (std::size_t i = 0; i < function.recurrence.size(); ++i)
            add_term(sum, function.recurrence[i], times(), concat("a(n-", i + 1, ")"));
        return sum;
    }

private:
    bool latex_;
};

/// An OEIS entry holds only integers, so it starts after the last infinite term.
Formula as_an_entry(const Formula& formula, const Budget& budget) {
    const auto refuse = [](const std::string& cause) {
        throw Refusal(
            concat("an OEIS entry starts with a list of integers, and ", cause, advice("; leave out {oeis}")));
    };
    if (std::ranges::any_of(formula.polynomials, std::logical_not())) refuse("this sequence has no last infinite term");
    if (!formula.lists_earlier_terms())
        refuse(concat("this formula holds only after more than the limit of ", max_earlier_terms, " terms"));
    Formula entry = after_infinite_terms(formula, budget);
    if (entry.generating_function.value().divisor != 1) refuse("some terms of this sequence are fractions");
    return entry;
}

}  // namespace

bool has_one_expression(const Formula& formula) {
    const std::size_t period = formula.polynomials.size();
    return period == 1 || (period == 2 && formula.polynomials[0] && formula.polynomials[1]);
}

std::string expression(const Formula& formula, std::size_t residue, MathStyle style) {
    const MathWriter writer(style);
    if (formula.polynomials.empty()) return writer.recurrence(*formula.generating_function);
    const auto& polynomial = formula.polynomials[residue % formula.polynomials.size()];
    if (!polynomial) return writer.term(std::nullopt);
    if (formula.polynomials.size() == 1 || !has_one_expression(formula)) {
        const std::string text = writer.in_n(*polynomial);
        return text.empty() ? "0" : text;
    }
    PolynomialInN mean = *formula.polynomials[0], swing = *formula.polynomials[1];
    int sign = 0;
    for (std::size_t i = 0; i < mean.size(); ++i) {
        swing[i] = (mean[i] - swing[i]) / 2;
        mean[i] = mean[i] - swing[i];
        if (swing[i] != 0) sign = swing[i].numerator().sign();
    }
    for (Rational& coefficient : swing) coefficient = coefficient * sign;
    const std::string size = writer.in_n(swing);
    const bool is_fraction = !std::ranges::all_of(swing, &Rational::is_integer);
    std::string text = writer.in_n(mean);
    add_term(text, sign, writer.times(),
             size == "1" || size.starts_with("1/")
                 ? "(-1)^n" + size.substr(1)
                 : concat("(-1)^n", writer.times(), is_fraction ? size : MathWriter::grouped(size)));
    return text;
}

std::string expression(const GeneratingFunction& function, MathStyle style) {
    if (function.numerator.empty()) return "0";
    const MathWriter writer(style);
    std::vector<std::string> factors;
    if (function.divisor != 1) factors.push_back(function.divisor.to_string());
    for (const auto& [factor, power] : function.factors)
        factors.push_back(writer.power("(" + writer.polynomial(factor) + ")", static_cast<std::size_t>(power)));
    const std::string above = writer.polynomial(function.numerator), below = join(factors, writer.times());
    return factors.empty()
               ? above
               : writer.fraction(above, factors.size() > 1 && style == MathStyle::plain ? "(" + below + ")" : below);
}

std::vector<std::string> describe(const Formula& formula, MathStyle style) {
    const MathWriter writer(style);
    const bool latex = style == MathStyle::latex;
    const std::size_t period = formula.polynomials.size();
    const bool has_cases = period > 0 && !has_one_expression(formula);
    std::vector<std::string> lines, terms;
    for (std::size_t residue = 0; residue < (has_cases ? period : 1); ++residue) {
        lines.push_back(concat("a(n) = ", expression(formula, residue, style), writer.from(formula.threshold),
                               has_cases ? writer.with_residue(residue, period) : ""));
    }
    const std::size_t earlier = formula.earlier.size();
    terms.reserve(earlier);
    for (const auto& count : formula.earlier) terms.push_back(writer.term(count));
    if (earlier > 0)
        lines.push_back(concat("a(", formula.first,
                               earlier == 1 ? "" : concat(latex ? R"(), \dots, a()" : "..", formula.threshold - 1),
                               ") = ", join(terms, ", ")));
    if (const auto& function = formula.generating_function) {
        lines.push_back(concat(latex ? R"(\sum_{n \ge 0} a(n) x^n = )" : "G(x) = ", expression(*function, style)));
        if (const std::string sum = writer.recurrence(*function); period > 0 && !sum.empty())
            lines.push_back(concat("a(n) = ", sum, writer.from(function->recurrence_from)));
    } else if (!formula.lists_earlier_terms()) {
        lines.push_back(concat(latex ? "% " : "", "The earlier terms are more than the limit of ", max_earlier_terms,
                               "; 'leaper reach' gives any of them."));
    }
    return lines;
}

std::vector<std::string> oeis_lines(const Formula& whole, const Budget& budget) {
    const Formula formula = as_an_entry(whole, budget);
    // An entry's data section holds about three lines.
    constexpr std::size_t most_characters = 260, most_terms = 100;
    std::string data;
    for (Integer n = formula.first; n < formula.first + most_terms; ++n) {
        const std::string term = formula(n).to_string();
        if (!data.empty() && data.size() + term.size() + 2 > most_characters) break;
        data += concat(data.empty() ? "" : ", ", term);
    }
    std::vector<std::string> lines{"DATA", data, "OFFSET", formula.first.to_string(), "FORMULA"};
    for (const std::string& line : describe(formula)) {
        if (line.starts_with("a(n)")) lines.push_back(with_each_replaced(line, " with n mod", " and n mod") + ".");
        if (line.starts_with("G(x) = ")) lines.push_back(concat("G.f.: ", line.substr(7), "."));
    }
    return lines;
}

}  // namespace leaper
