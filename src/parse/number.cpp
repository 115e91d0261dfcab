// The value of an expression.
#include <algorithm>

#include "core/meter.hpp"
#include "core/text.hpp"
#include "leaper/error.hpp"
#include "leaper/parse.hpp"
#include "parse/expression.hpp"

namespace leaper {
namespace {

using Operation = Instruction::Kind;

constexpr std::size_t max_number_instructions = 4096;

}  // namespace

void Variables::set(std::string_view name, Integer value) {
    std::erase_if(values_, [&](const auto& known) { return known.first == name; });
    values_.emplace_back(name, std::move(value));
}

const Integer* Variables::find(std::string_view name) const {
    const auto found = std::ranges::find_if(values_, [&](const auto& known) { return known.first == name; });
    if (found == values_.end()) return nullptr;
    were_read_ = true;
    return &found->second;
}

void reject_name(const Instruction& step) {
    if (step.arguments == 0) throw InputError("it goes wrong at " + quote(step.name));
    throw InputError(concat(quote(step.name), " with ", counted(step.arguments, "argument"), " is unknown"));
}

Rational computed(const Instruction& step, std::span<const Rational> operands) {
    const Rational &a = operands.front(), &b = operands.back();
    if ((step.kind == Operation::divide || step.kind == Operation::modulo) && b == 0)
        throw InputError("it divides by zero");
    switch (step.kind) {
        case Operation::add: return a + b;
        case Operation::subtract: return a - b;
        case Operation::multiply: return a * b;
        case Operation::divide: return a / b;
        case Operation::modulo: return a - b * (a / b).floor();
        case Operation::negate: return a * -1;
        case Operation::power: return checked_power(a, b);
        default: break;
    }
    if (step.name == "floor" && step.arguments == 1) return a.floor();
    if (step.name == "abs" && step.arguments == 1) return a * a.numerator().sign();
    if (step.name != "min" && step.name != "max") reject_name(step);
    return ((a - b).numerator() > 0) == (step.name == "max") ? a : b;
}

Rational computed_within_limits(const Instruction& step, std::span<const Rational> operands) {
    Rational value = computed(step, operands);
    require_short(value);
    charge(value.numerator().bit_length() + value.denominator().bit_length());
    return value;
}

Rational value_of_number(std::string_view text, const Variables& variables) {
    const auto leaf = [](const Instruction& step) {
        if (step.kind == Operation::name) reject_name(step);
        return step.number;
    };
    return *run_program<Rational>(to_postfix(text, variables, max_number_instructions), leaf, computed_within_limits);
}

Integer parse_number(std::string_view text, const Variables& variables) {
    if (const auto small = integer_in<std::int64_t>(text)) return *small;
    Rational value;
    try {
        value = value_of_number(text, variables);
        if (!value.is_integer() && !has(text, '/')) throw InputError("it has a fractional part");
    } catch (const InputError& error) {
        throw InputError(concat(quote(text), " is not an integer: ", error.marked(),
                                "; write one such as -12, 1_000, 1e18 or 2*10^15-1"));
    } catch (const TimeLimitExceeded&) {
        throw;
    } catch (const Refusal& refusal) {
        throw Refusal(concat(quote(text), " is too large: ", refusal.marked()));
    }
    if (!value.is_integer())
        throw InputError(quote(text) + " is not an integer: it has a fractional part; write floor(...) to round down");
    return value.numerator();
}

}  // namespace leaper
