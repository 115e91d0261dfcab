// The one arithmetic grammar: of numbers, of the conditions of a shape, and of claimed formulas.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "leaper/parse.hpp"
#include "leaper/rational.hpp"

namespace leaper {

/// One step of an expression in postfix order, so that evaluating it needs no recursion.
struct Instruction {
    enum class Kind : std::uint8_t { number, name, add, subtract, multiply, divide, modulo, power, negate };
    Kind kind;
    Rational number{};
    /// An unknown, a function of `arguments` values, or the variable that gave `number`.
    std::string name{};
    std::size_t arguments = 0;

    std::size_t operand_count() const {
        if (kind == Kind::number || kind == Kind::name) return arguments;
        return kind == Kind::negate ? 1 : 2;
    }
};

/// The name of a(n + k), which has no arguments, and k as its number.
inline constexpr std::string_view term_name = "a(n)";

/// A generating function has a term for each count before the threshold.
inline constexpr std::size_t max_formula_instructions = 1 << 18;

/// Variables become numbers, and other names are left for the caller to judge. Bars become `abs`, and `min` and `max`
/// get two arguments each. Throws InputError with the fault alone; the caller adds the context.
std::vector<Instruction> to_postfix(std::string_view text, const Variables& variables = {},
                                    std::size_t max_instructions = max_formula_instructions);

/// The first of these characters that is outside all brackets, and is not the x of `max` or the r of `floor`.
std::size_t find_separator(std::string_view text, std::string_view separators);
/// The parts between such characters.
std::vector<std::string_view> split_expressions(std::string_view text, std::string_view separators);

/// Runs a postfix program over any kind of value. A step may move from its operands. No value if a step gives none.
template <class Value, class Leaf, class Step>
std::optional<Value> run_program(const std::vector<Instruction>& program, const Leaf& leaf, const Step& combined) {
    std::vector<Value> stack;
    for (const Instruction& step : program) {
        const std::size_t count = step.operand_count();
        std::optional<Value> value = count == 0 ? std::optional<Value>(leaf(step))
                                                : std::optional<Value>(combined(step, std::span(stack).last(count)));
        if (!value) return std::nullopt;
        stack.resize(stack.size() - count);
        stack.push_back(std::move(*value));
    }
    return std::move(stack.back());
}

/// One step on numbers: a sign, `floor`, `abs`, `min` or `max`. Throws InputError for any other name.
Rational computed(const Instruction& step, std::span<const Rational> operands);
/// The same, charged to the budget in force. Throws Refusal for a value that is too long.
Rational computed_within_limits(const Instruction& step, std::span<const Rational> operands);
/// An expression without unknowns, which may be a fraction. Throws InputError with the fault alone.
Rational value_of_number(std::string_view text, const Variables& variables = {});
/// Throws the InputError for a name that means nothing where it stands.
[[noreturn]] void reject_name(const Instruction& step);

/// Throws Refusal if the value has more than `max_digits` digits.
void require_short(const Rational& value);
/// Refuses a long power before computing it.
Rational checked_power(const Rational& base, const Rational& exponent);

}  // namespace leaper
