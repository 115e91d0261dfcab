#pragma once

#include "core/text.hpp"
#include "leaper/error.hpp"

namespace leaper {

/// Throws the Refusal for a question that no proof covers. `covered` completes "It proves one for ...".
[[noreturn]] inline void refuse_formula(std::string_view covered) {
    throw Refusal(concat("there is no proof of a formula for this question, and leaper fits none. It proves one for ",
                         covered, advice("; for the terms, ask the question itself with {for n=A..B}")));
}

}  // namespace leaper
