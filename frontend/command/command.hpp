// The verbs, as a table that the command line, its help and JSON requests all read.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "command/reply.hpp"
#include "command/request.hpp"
#include "leaper/problems.hpp"
#include "leaper/variant.hpp"

namespace leaper {

struct Option {
    /// The flag without its dashes.
    std::string_view name;
    /// What the help calls its value; empty for a flag.
    std::string_view value;
    std::string_view help;
    bool repeatable = false;
    /// Its name in a request, where an argument has taken `name`.
    std::string_view renamed{};
    /// Whether its value is a file or folder to write. In a JSON request it is a flag, and the answer carries the file.
    /// Any other option whose value is `FILE` names a file to read, which no output may replace.
    bool is_output = false;

    std::string_view key() const { return renamed.empty() ? name : renamed; }
};
using Options = std::vector<Option>;

/// One way to read the arguments that have no flag.
struct Form {
    std::vector<std::string_view> keys;
    /// If any are listed, the form needs one of these options.
    std::vector<std::string_view> with{};
};

/// `--for` uses these two.
class Sequence;
class TermWriter;

struct Command {
    /// The reply may refer to the request and the budget, so both must last until it has been written.
    using Run = std::function<Reply(const Request&, const Budget&)>;

    std::string_view name;
    std::string_view arguments;
    std::string_view summary;
    std::vector<std::string_view> examples;
    std::vector<Form> forms;
    Options options;
    Run run;
    /// Whether it makes budgets of its own, so that the caller's is not put in force.
    bool sets_own_limits = false;
    /// For `--for`, a way to share work between terms. It writes as many as it can, and the rest are asked one by one.
    void (*share_terms)(const Sequence&, TermWriter&, const Budget&) = nullptr;
    /// The forms of it that start with the name of another verb, and take that verb's arguments and options.
    std::vector<Command> verbs{};
    /// That name, in such a form.
    std::string_view verb{};

    /// Null if it has no form for that word.
    const Command* form_for(std::string_view word) const {
        const auto found = std::ranges::find(verbs, word, &Command::verb);
        return found != verbs.end() ? &*found : nullptr;
    }
};

/// Joins lists of options, or of fields.
template <class Item>
std::vector<Item> operator+(std::vector<Item> first, const std::vector<Item>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}
/// The start of a line in a listing: the text, and at least one space.
std::string padded_to(std::size_t width, std::string_view text);

Options board_options();
Option dialect_option();
Options explain_options();
/// `--json` and the limits.
Options common_options(std::string_view time_limit_help = "refuse after this long (default 60)");
/// Those, `--explain`, `--method`, `--dialect` and the board.
Options question_options();

/// `--within`, `--first` and `--from`.
Options mode_options();
ReachMode read_mode(const Request& request);
Option variants_option();
/// The built-in ones, and those of each `--variants` file.
Variants read_variants(const Request& request);

/// Whether a command line means a file by it, and not a built-in problem.
bool names_a_problem_file(std::string_view argument);
/// By its name, or from a problem file.
JudgeProblem read_problem(const Request& request);

Command distance_command();
Command reach_command();
Command attack_command();
Command attackers_command();
Command cover_command();
Command routes_command();
Command cost_command();
Command chance_command();
Command solve_command();
Command formula_command();
Command code_command();
Command field_command();
Command profile_command();
Command piece_command();
Command variants_command();
Command verify_command();
Command write_command();

/// Those that need no files, terminal or processes of their own.
const std::vector<Command>& question_commands();
/// The same, for a caller that changes them or adds its own.
std::vector<Command> make_question_commands();

}  // namespace leaper
