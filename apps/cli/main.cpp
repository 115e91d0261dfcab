#include <algorithm>
#include <csignal>

#include "arguments.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "core/text.hpp"
#include "help.hpp"
#include "leaper/version.hpp"

namespace leaper::cli {
namespace {

enum ExitStatus : std::uint8_t { answered, found_wrong, bad_input, refused };

const Command& find_command(const std::vector<Command>& commands, std::string_view name) {
    const auto& nearest = *std::ranges::min_element(
        commands, {}, [&](const Command& command) { return edit_distance(name, command.name); });
    if (nearest.name == name) return nearest;
    throw InputError(concat(quote(name), " is not a command; the nearest is ", quote(nearest.name),
                            ", and 'leaper --help' shows them all"));
}

ExitStatus run(const Command& command, const Request& request) {
    Limits limits = request.limits();
    limits.keep_going = [](double seconds) {
        if (seconds >= 1) show_progress(concat("working: ", static_cast<std::int64_t>(seconds), " s (Ctrl-C stops)"));
        return true;
    };
    const Budget budget(limits);
    Reply reply(write_output, {request.has("json"), request.has("explain")});
    const Outcome outcome = command.run({request, budget, reply});
    reply.finish();
    clear_progress();
    return outcome == Outcome::answered ? answered : found_wrong;
}

ExitStatus run(std::span<const std::string> words) {
    std::vector<Command> commands = question_commands();
    *std::ranges::find(commands, "map", &Command::name) = map_command();
    commands.insert(commands.end(), {check_command(), tests_command()});
    if (words.empty()) {
        write_message(concat("write a command\n\n", trim(overview(commands))));
        return bad_input;
    }
    if (words[0] == "--version") {
        write_output(concat("leaper ", version(), "\n"));
    } else if (words[0] == "--help" || words[0] == "-h" || words[0] == "help") {
        write_output(words.size() > 1 ? help_for(find_command(commands, words[1])) : overview(commands));
    } else {
        const Command& command = find_command(commands, words[0]);
        if (const auto request = read_arguments(command, words.subspan(1))) return run(command, *request);
        write_output(help_for(command));
    }
    return answered;
}

}  // namespace
}  // namespace leaper::cli

int main(int count, char** words) {
    using namespace leaper;
    // A file past its size limit is then a failed write like any other.
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        return cli::run(std::vector<std::string>(words + 1, words + count));
    } catch (const InputError& error) {
        cli::write_message(error.what());
        return cli::bad_input;
    } catch (const Refusal& refusal) {
        cli::write_message(concat("refused: ", refusal.what()));
    } catch (const Error& error) {
        cli::write_message(error.what());
    } catch (const std::bad_alloc&) {
        cli::write_message(
            "refused: the machine ran out of memory; try a smaller board, or a lower --memory-limit to learn what "
            "needs it");
    } catch (const std::exception& fault) {
        cli::write_message(concat("refused: an internal check failed, which is a fault in leaper: ", fault.what()));
    }
    return cli::refused;
}
