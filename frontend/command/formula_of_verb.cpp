// `formula VERB ARGUMENT...`: the formula in n for another verb's question.
#include <algorithm>

#include "command/formula.hpp"
#include "command/sequence.hpp"
#include "command/traveller.hpp"
#include "core/no_formula.hpp"
#include "core/text.hpp"

namespace leaper {
namespace {

/// The question for every n. Throws InputError if n stands nowhere in it.
Sequence sequence_of(Request request) {
    std::erase_if(request.values(), [](const auto& value) { return value.first == "for"; });
    request.add("for", "n=0..1");
    try {
        return Sequence(request);
    } catch (const InputError&) {
        throw InputError("the question has no n in it; write one in a number, such as n,n or nxn");
    }
}

/// The question for the first two n at which it can be read.
template <class Read>
auto read_growing(const Request& request, const Read& read) {
    const Sequence sequence = sequence_of(request);
    if (!sequence.varies_only({"from", "to", "moves", "board"}) ||
        (has_position(request) && !sequence.varies_only({"moves"})))
        refuse_formula("a question where n stands only in the start, the target, the number of moves or the board");
    constexpr int latest_start = 1000;
    const auto at = [&](int n) { return Growing{Integer(n), read(sequence.at(n)), read(sequence.at(n + 1))}; };
    for (int n = 0; n < latest_start; ++n) {
        try {
            if (!sequence.is_linear(n))
                refuse_formula("a question where each number is linear in n, such as 2n+1, and boards are ranges");
            return at(n);
        } catch (const InputError&) {
            continue;
        }
    }
    return at(latest_start);
}

/// A start that the board implies is linear in n only if it stays where it is while the board grows round it.
template <class Question>
void require_a_steady_start(const Request& request, const Growing<Question>& growing) {
    const Region &region = growing.at_n.board.region(), &later = growing.at_next.board.region();
    if (!request.has("from") && (growing.at_n.from != growing.at_next.from || region.intersect(later) != region))
        throw InputError("the board's own start moves with n; write the start");
}

GrowingQuestion read_question(std::string_view verb, const Request& request, const Budget& budget) {
    if (verb == "profile") {
        request.require("show", "the one value to find a formula for, such as wiener");
        return read_growing(request, read_measure);
    }
    if (verb == "routes") {
        auto growing = read_growing(request, [&](const Request& term) { return read_routes(term, budget); });
        require_a_steady_start(request, growing);
        return growing;
    }
    if (verb != "distance" || is_square_set(request.find("from").value_or("")) ||
        is_square_set(request.find("to").value_or("")))
        refuse_formula("routes, profile, reach, the distance between two squares, and the sum of a field");
    auto growing = read_growing(request, [&](const Request& term) {
        const Traveller traveller = read_traveller(term, Goal::shortest_paths, budget);
        const Setting& setting = traveller.setting;
        return DistanceQuestion{traveller.piece,  setting.board, setting.start(),
                                setting.target(), false,         term.method()};
    });
    require_a_steady_start(request, growing);
    return growing;
}

/// `formula PIECE` is the formula of these two verbs.
Reply as_formula_of_a_piece(std::string_view verb, Request request, const Budget& budget) {
    const bool suits = verb == "reach" ? trim(request.find("moves").value_or("")) == "n" && !request.has("to") &&
                                             !is_square_set(request.find("from").value_or(""))
                                       : request.has("sum");
    if (!suits || !sequence_of(request).varies_only({"moves", "over"}))
        refuse_formula("reach after n moves from one start, and for the sum of a field over a region with n in it");
    std::erase_if(request.values(), [](const auto& value) { return value.first == "moves"; });
    return formula_command().run(request, budget);
}

Reply run_formula_of(std::string_view verb, const Request& request, const Budget& budget) {
    if (request.has_range_of_moves())
        throw InputError(quote(*request.find("moves")) +
                         " is a range, and a formula needs one value for each n; write n there");
    if (verb == "reach" || verb == "field") return as_formula_of_a_piece(verb, request, budget);
    const GrowingQuestion question = read_question(verb, request, budget);
    return with_formula(
        {.fields = {{"verb", verb}}}, request,
        {[&] { return growing_formula(question, budget); },
         [&](const WrittenClaim& claim) { return check_growing_claim(question, claim.text, claim.from, budget); },
         [question, &budget](const std::optional<WrittenClaim>& claim) {
             return growing_certificate(question, claim, budget);
         }},
        budget);
}

}  // namespace

std::vector<Command> formula_forms(const Command& formula, const std::vector<Command>& verbs) {
    constexpr std::array<std::string_view, 8> left_out{"for",  "missing", "list",  "path",
                                                       "rays", "input",   "order", "certificate"};
    std::vector<Command> forms;
    for (const Command& verb : verbs) {
        if (std::ranges::count(verb.options, "for", &Option::name) == 0) continue;
        Options options = formula_options();
        options.reserve(options.size() + verb.options.size());
        std::ranges::copy_if(verb.options, std::back_inserter(options),
                             [&](const Option& option) { return std::ranges::count(left_out, option.name) == 0; });
        forms.push_back(
            {.name = formula.name,
             .arguments = formula.arguments,
             .summary = formula.summary,
             .examples = formula.examples,
             .forms = verb.forms,
             .options = std::move(options),
             .run = [name = verb.name](const Request& request,
                                       const Budget& budget) { return run_formula_of(name, request, budget); },
             .verb = verb.name});
    }
    return forms;
}

}  // namespace leaper
