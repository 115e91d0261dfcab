// A planner is a table with a row for each method. Of the methods that admit a question, the cheapest is tried first,
// and the first that does not give up has the answer.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "core/text.hpp"
#include "plan/method.hpp"
#include "plan/turns.hpp"

namespace leaper {

/// Brute force runs only on request: it must stay independent of the answers that it checks.
inline constexpr std::string_view oracle_name = "oracle";

template <class Query, class Answer>
struct Row {
    const Method<Query, Answer>& method;
    /// It is asked only about questions that the method admits. Of equal costs, the earlier row goes first.
    /// Null means `effort::at_once`, and spares the smallest questions a second look at what the method admits.
    Effort (*estimate)(const Query&) = nullptr;
    /// For a method that either answers soon or takes long: the cost of a trial that gives up early.
    Effort (*estimate_trial)(const Query&) = nullptr;
    /// Whether the method only asks the planner simpler questions. Its answer then names the method that settled those,
    /// and it takes a question for a forced method that cannot.
    bool relays = false;
    /// Whether it searches square by square, and so may never finish on a huge board, however long it is given.
    bool searches = false;
};

/// The methods that have given up on one question, and what they proved.
class Attempts {
public:
    const Integer& lower_bound() const { return lower_bound_; }
    void prove_at_least(const Integer& bound) { lower_bound_ = std::max(lower_bound_, bound); }
    void add(std::string_view method, GaveUp outcome);
    bool is_out_of_time() const;
    /// Throws Refusal, in one sentence with a next step, and then `addition`.
    [[noreturn]] void refuse(std::string_view addition = "") const;

    /// The words of a refusal: "leaper cannot TASK for SUBJECT on this board; NEXT_STEP".
    std::string_view task = "answer this";
    std::string_view subject = "this piece";
    std::string_view next_step = "try a smaller {board}";
    /// A method whose own advice, if it gave any, says more than that of the others.
    std::string_view best_adviser{};
    /// The one method that the user asked for, if any.
    std::string_view forced{};
    /// Whether the method that ran last might not finish in any time.
    bool may_never_end = false;

private:
    std::vector<std::pair<std::string_view, GaveUp>> outcomes_;
    Integer lower_bound_ = 1;
};

[[noreturn]] void reject_method(std::string_view name, const std::vector<std::string>& known);
[[noreturn]] void refuse_unadmitted(std::string_view name, std::string_view needs);

template <class Table>
std::vector<std::string> method_names(const Table& table) {
    std::vector<std::string> names;
    for (const auto& row : table) names.emplace_back(row.method.name);
    return names;
}

/// Null for the empty name. Throws InputError for one that is not in the table.
template <class Table>
const typename Table::value_type* find_method(const Table& table, std::string_view name) {
    if (name.empty()) return nullptr;
    const auto row = std::ranges::find(table, name, [](const auto& one) { return one.method.name; });
    if (row == table.end()) reject_method(name, method_names(table));
    return &*row;
}

/// No value if every method gives up. With a name in `forced`, only that method is tried. A query that has a member
/// `may_restart` lets a method be stopped and started again.
template <class Query, class Answer, std::size_t size>
std::optional<Answer> try_plan(const std::array<Row<Query, Answer>, size>& table, const Query& query,
                               std::string_view forced, const Budget& budget, Attempts& attempts) {
    std::optional<Answer> answer;
    attempts.forced = forced;
    // True if the plan ends with it.
    const auto attempt = [&](const Row<Query, Answer>& row, bool is_trial) {
        const auto& method = row.method;
        Progress progress{attempts.lower_bound(), is_trial};
        const auto solve = [&] { return method.solve(query, budget, progress); };
        Result<Answer> result = within_limits<Answer>([&] { return budget.apply(solve); }, progress.lower_bound);
        if (auto* gave_up = std::get_if<GaveUp>(&result)) {
            if (gave_up->reason == GaveUp::Reason::not_admitted) return false;
            attempts.add(method.name, std::move(*gave_up));
            if constexpr (requires { query.is_too_large_to_search(); })
                attempts.may_never_end = row.searches && query.is_too_large_to_search();
            return attempts.is_out_of_time();
        }
        answer.emplace(std::get<Answer>(std::move(result)));
        if (!row.relays) answer->method = method.name;
        return true;
    };
    if (const auto* row = find_method(table, forced)) {
        if (!row->method.admits(query)) {
            const auto relay =
                std::ranges::find_if(table, [&](const auto& one) { return one.relays && one.method.admits(query); });
            if (relay == table.end()) refuse_unadmitted(forced, row->method.needs(query));
            row = &*relay;
        }
        attempt(*row, false);
        return answer;
    }
    std::vector<Candidate> candidates;
    for (std::size_t i = 0; i < size; ++i) {
        if (table[i].estimate != nullptr && !table[i].method.admits(query)) continue;
        const Effort estimate = table[i].estimate != nullptr ? table[i].estimate(query) : effort::at_once;
        if (estimate == effort::at_once && attempt(table[i], false)) return answer;
        if (estimate == effort::at_once || estimate == effort::on_request) continue;
        candidates.push_back({estimate, i, false});
        if (table[i].estimate_trial != nullptr) candidates.push_back({table[i].estimate_trial(query), i, true});
    }
    take_turns(
        candidates, requires { Query::may_restart; },
        [&](const Candidate& candidate) { return attempt(table[candidate.row], candidate.is_trial); });
    if constexpr (requires { query.word_refusal(attempts); }) query.word_refusal(attempts);
    return answer;
}

/// Throws Refusal if every method gives up.
template <class Table, class Query>
auto run_plan(const Table& table, const Query& query, std::string_view forced, const Budget& budget) {
    Attempts attempts;
    auto answer = try_plan(table, query, forced, budget, attempts);
    if (!answer) attempts.refuse();
    return std::move(*answer);
}

}  // namespace leaper
