#include <sys/resource.h>
#include <sys/time.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "arguments.hpp"
#include "command/hints.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "core/text.hpp"
#include "files.hpp"
#include "help.hpp"
#include "leaper/version.hpp"
#include "overwriting.hpp"

namespace leaper::cli {
namespace {

enum ExitStatus : std::uint8_t { answered, found_wrong, bad_input, refused, internal_fault = 70 };

std::string as_flag(std::string_view option, std::string_view value) {
    return concat("--", option == "letters" ? "piece" : option, value.empty() ? "" : " ", value);
}

/// The message as a user of that verb should read it.
std::string worded(const Error& error, std::string_view verb) {
    const auto command = std::ranges::find(all_commands(), verb, &Command::name);
    return (command != all_commands().end() ? fitted_to(*command, Naming::options, error) : error).message(as_flag);
}

void write_refusal(const Refusal& refusal, std::string_view verb, bool explain) {
    std::string text = "refused: " + worded(refusal, verb);
    for (const auto& [method, reason] : explain ? refusal.attempts() : std::vector<Refusal::Attempt>())
        text += concat("\n  ", method, " gave up: ", worded(reason, verb));
    write_message(text);
}

const Command& find_command(const std::vector<Command>& commands, std::string_view name) {
    if (const auto found = std::ranges::find(commands, name, &Command::name); found != commands.end()) return *found;
    std::vector<std::string_view> names;
    std::ranges::transform(commands, std::back_inserter(names), &Command::name);
    const auto meant = name_meant_by(name, names);
    throw InputError(concat(quote(name), " is not a command; ",
                            meant ? concat("the nearest is ", quote(*meant), ", and ") : "",
                            "'leaper --help' shows them all"));
}

/// Once the time is up, a signal wakes any read that still waits for input, so that it looks at the clock.
void wake_readers_after(std::chrono::duration<double> time) {
    struct sigaction action{};
    action.sa_handler = [](int) {};
    sigaction(SIGALRM, &action, nullptr);
    const auto micros = static_cast<std::int64_t>(std::min(time.count(), 1e8) * 1e6) + 1000;
    const itimerval timer{{0, 100'000}, {micros / 1'000'000, static_cast<suseconds_t>(micros % 1'000'000)}};
    setitimer(ITIMER_REAL, &timer, nullptr);
}

/// A wait for a slow reader, such as a pager, does not count against the time limit. An ordinary write does.
void write_at_readers_pace(std::string_view text, Budget& budget) {
    constexpr std::chrono::milliseconds longest_ordinary_write(50);
    const auto start = std::chrono::steady_clock::now();
    write_output(text);
    if (const auto taken = std::chrono::steady_clock::now() - start; taken > longest_ordinary_write)
        budget.give_back(taken);
}

ExitStatus run(const Command& command, Request request) {
    require_inputs_spared(command, request);
    Limits limits;
    // Under a cap on memory, a method should refuse before it starts, and not fail half way.
    if (rlimit cap{}; getrlimit(RLIMIT_AS, &cap) == 0)
        limits.memory_mb = std::clamp<std::uint64_t>(cap.rlim_cur >> 20, 1, limits.memory_mb);
    limits = request.limits(limits);
    limits.keep_going = [](double seconds) {
        if (seconds >= 1) show_progress(concat("working: ", static_cast<std::int64_t>(seconds), " s (Ctrl-C stops)"));
        return true;
    };
    Budget budget(limits);
    std::vector<std::string> warnings;
    request.save = write_file;
    request.warn = [&](const std::string& warning) {
        write_message("warning: " + worded(Error(warning), command.name));
        warnings.emplace_back(Error(warning).what());
    };
    Printer printer([&](std::string_view text) { write_at_readers_pace(text, budget); });
    const auto answer = [&] {
        Reply reply = command.run(request, budget);
        // A batch has written its own answers, and has no fields.
        request.has("json") && !reply.fields.empty()
            ? print_json(printer, {{"question", command.name}}, reply, !request.has("no-explain"), warnings)
            : print_text(printer, reply, request.has("explain"));
        return reply;
    };
    if (!command.sets_own_limits) wake_readers_after(limits.time);
    const Reply reply = command.sets_own_limits ? answer() : budget.apply(answer);
    printer.flush();
    clear_progress();
    if (reply.afterwards) reply.afterwards();
    return reply.is_wrong ? found_wrong : answered;
}

ExitStatus run(std::span<const std::string> words) {
    const std::vector<Command>& commands = all_commands();
    if (words.empty()) {
        write_message(concat("write a command\n\n", trim(overview(commands))));
        return bad_input;
    }
    if (words[0] == "--version") {
        write_output(concat("leaper ", version(), "\n"));
    } else if (words[0] == "--help" || words[0] == "-h" || words[0] == "help") {
        write_output(words.size() > 1 ? help_for(find_command(commands, words[1])) : overview(commands));
    } else {
        const Command& named = find_command(commands, words[0]);
        const Command* form = words.size() > 1 ? named.form_for(words[1]) : nullptr;
        const Command& command = form != nullptr ? *form : named;
        if (auto request = read_arguments(command, words.subspan(form != nullptr ? 2 : 1)))
            return run(command, std::move(*request));
        write_output(help_for(command));
    }
    return answered;
}

}  // namespace

const std::vector<Command>& all_commands() {
    static const std::vector<Command> all = [] {
        std::vector<Command> commands = make_question_commands();
        *std::ranges::find(commands, "map", &Command::name) = map_command();
        *std::ranges::find(commands, "piece", &Command::name) = piece_file_command();
        commands.insert(commands.end(),
                        {check_command(), tests_command(), batch_command(), selftest_command(), manual_command()});
        return commands;
    }();
    return all;
}

}  // namespace leaper::cli

int main(int count, char** words) {
    using namespace leaper;
    // A file past its size limit is then a failed write like any other.
    std::signal(SIGXFSZ, SIG_IGN);
    const std::string_view verb = count > 1 ? words[1] : "";
    try {
        return cli::run(std::vector<std::string>(words + 1, words + count));
    } catch (const InputError& error) {
        cli::write_message(cli::worded(error, verb));
        return cli::bad_input;
    } catch (const Refusal& refusal) {
        cli::write_refusal(refusal, verb, std::count(words, words + count, std::string_view("--explain")) > 0);
    } catch (const Error& error) {
        cli::write_message(cli::worded(error, verb));
    } catch (const std::bad_alloc&) {
        cli::write_message(
            "refused: the machine ran out of memory; try a smaller board, or a lower --memory-limit to learn what "
            "needs it");
    } catch (const std::exception& fault) {
        cli::write_message(concat("an internal check failed, which is a fault in leaper: ", fault.what()));
        return cli::internal_fault;
    }
    return cli::refused;
}
