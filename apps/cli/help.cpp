#include "help.hpp"

#include "core/text.hpp"

namespace leaper::cli {
namespace {

std::string row(std::string_view left, std::size_t width, std::string_view right) {
    return concat("  ", left, std::string(left.size() < width ? width - left.size() : 1, ' '), right, "\n");
}

}  // namespace

std::string overview(const std::vector<Command>& commands) {
    std::string text =
        "leaper: exact chess-piece geometry, for any piece, on any board, at any size\n\n"
        "Usage: leaper COMMAND [ARGUMENT...] [OPTION...]\n\nCommands:\n";
    for (const Command& command : commands) text += row(command.name, 12, command.summary);
    text += "\nArguments:\n";
    text += row("number", 12, "-12, 1_000_000, 1e18, 2*10^15-1");
    text += row("square", 12, "4,5 or -3,10^18 or e4");
    text += row("piece", 12, "knight, Betza such as BN, a leaper such as 4,1, or moves:1,2/0,1r");
    text += "\nExamples:\n";
    for (const Command& command : std::span(commands).first(3))
        text += concat("  leaper ", command.name, " ", command.examples.front(), "\n");
    return text +
           "\nExit status: 0 answered, 1 found wrong, 2 bad input, 3 refused.\n"
           "'leaper COMMAND --help' shows a command's options, and 'leaper --version' the version.\n";
}

std::string help_for(const Command& command) {
    std::string text = concat("leaper ", command.name, ": ", command.summary, "\n\nUsage: leaper ", command.name, " ",
                              command.arguments, "\n\nOptions:\n");
    for (const Option& option : command.options) {
        text += row(concat(option.name == "output" ? "-o, " : "", "--", option.name, " ", option.value), 24,
                    concat(option.help, option.repeatable ? " (repeatable)" : ""));
    }
    text += "\nExamples:\n";
    for (const std::string_view example : command.examples)
        text += concat("  leaper ", command.name, " ", example, "\n");
    return text;
}

}  // namespace leaper::cli
