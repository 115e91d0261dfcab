// What `formula PIECE` and `formula VERB` share.
#pragma once

#include "command/command.hpp"
#include "leaper/certificate.hpp"

namespace leaper {

/// The library's calls for one sequence.
struct FormulaSource {
    std::function<Formula()> derive;
    std::function<ClaimVerdict(const WrittenClaim&)> judge;
    std::function<std::string(const std::optional<WrittenClaim>&)> certify;
};
/// Adds the formula to the reply, or the verdict on the request's claim, or the terms of its `for`.
Reply with_formula(Reply reply, const Request& request, const FormulaSource& source, const Budget& budget);
/// `--claim` and the others that say what to do with a formula.
Options formula_options();

/// A form of the verb `formula` for each of these verbs that takes `--for`.
std::vector<Command> formula_forms(const Command& formula, const std::vector<Command>& verbs);

/// The questions of other verbs, as they read them.
SetRoutesQuestion read_routes(const Request& request, const Budget& budget);
MeasureQuestion read_measure(const Request& request);

}  // namespace leaper
