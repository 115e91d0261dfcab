#include "plan/planner.hpp"

namespace leaper {

void Attempts::add(std::string_view method, GaveUp outcome) {
    prove_at_least(outcome.lower_bound);
    std::erase_if(outcomes_, [&](const auto& trial) { return trial.first == method; });
    outcomes_.emplace_back(method, std::move(outcome));
}

bool Attempts::is_out_of_time() const {
    return !outcomes_.empty() && outcomes_.back().second.reason == GaveUp::Reason::out_of_time;
}

void Attempts::refuse(std::string_view addition) const {
    std::vector<Refusal::Attempt> all;
    for (const auto& [method, outcome] : outcomes_) all.push_back({std::string(method), Error(outcome.why)});
    if (is_out_of_time()) {
        std::string why = outcomes_.back().second.why;
        if (may_never_end) {
            why = concat(split(why, ';').front(), ", and on so large a board the search may never end; ",
                         advice("try a smaller {board}"));
        }
        throw TimeLimitExceeded(concat(why, addition), std::move(all));
    }

    // A reason that names an option has a better next step than the general one.
    const auto advises = [](const auto& one) { return names_an_option(one.second.why); };
    auto advising =
        std::ranges::find_if(outcomes_, [&](const auto& one) { return one.first == best_adviser && advises(one); });
    if (advising == outcomes_.end()) advising = std::ranges::find_if(outcomes_, advises);
    const std::string sentence =
        advising != outcomes_.end() ? advising->second.why
        : !forced.empty() && !outcomes_.empty()
            ? concat("the method ", quote(forced), " gave up, as ", outcomes_[0].second.why,
                     advice("; leave out {method} to let leaper choose"))
            : concat("leaper cannot ", task, " for ", subject, " on this board; ", advice(next_step));
    throw Refusal(concat(sentence, addition), std::move(all));
}

void reject_method(std::string_view name, const std::vector<std::string>& known) {
    throw InputError(concat(quote(name), " is not a method for this question; write one of: ", join(known, ", ")));
}

void refuse_unadmitted(std::string_view name, std::string_view needs) {
    throw Refusal(
        concat("the method ", quote(name), " needs ", needs, advice("; leave out {method} to let leaper choose")));
}

}  // namespace leaper
