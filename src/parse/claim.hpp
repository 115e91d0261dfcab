// What someone says about a sequence, as OEIS or `describe` writes it.
#pragma once

#include <optional>

#include "parse/expression.hpp"

namespace leaper {

struct Statement {
    enum class Kind : std::uint8_t {
        expression,  ///< a(n) = an expression in n and in other terms
        infinite,    ///< a(n) = infinite
        terms,       ///< a(0..2) = 1, 8, 33
        series       ///< G(x) = an expression in x
    };
    Kind kind = Kind::expression;
    std::vector<Instruction> program{};
    /// The terms from a(from) on. No value means infinite.
    std::vector<std::optional<Rational>> terms{};
    /// Where it says that it starts, or else the first n for which it needs no term before a(0).
    Integer from{};
    /// It is only about the n with this residue.
    Integer residue{};
    Integer modulus = 1;
    /// Whether `from` is what it says.
    bool states_from = false;

    bool is_recurrence() const;
};

/// At least one statement. Throws InputError, and Refusal for one that is too long.
std::vector<Statement> parse_claim(std::string_view text);
/// Whether it keeps to the plain arithmetic that check_certificate.py reads. Constraints: it is a claim.
bool suits_the_checker(std::string_view text);

}  // namespace leaper
