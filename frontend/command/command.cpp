#include "command/command.hpp"

#include <array>

#include "command/formula.hpp"
#include "command/picture.hpp"
#include "command/sequence.hpp"
#include "core/text.hpp"

namespace leaper {
namespace {

Command with_certificate(Command command) {
    command.options.push_back({.name = "certificate",
                               .value = "FILE",
                               .help = "also write a proof that check_certificate.py checks",
                               .is_output = true});
    command.run = [run = std::move(command.run)](const Request& request, const Budget& budget) {
        const auto file = request.find("certificate");
        Reply reply = run(request, budget);
        if (!file) return reply;
        if (reply.is_wrong) {
            request.warn("a wrong claim has no certificate, so none was written");
            return reply;
        }
        if (!reply.certificate) {
            throw Refusal(
                advice("there is no certificate for a range, a list or a table, or in LaTeX; ask "
                       "for one answer, or leave out {certificate}"));
        }
        const std::string text = reply.certificate();
        if (request.save) request.save(*file, text);
        reply.text = reply.shown();
        reply.add("certificate", request.save ? Value(*file) : Value::Verbatim{std::string(trim(text))});
        return reply;
    };
    for (Command& form : command.verbs) form = with_certificate(std::move(form));
    return command;
}

}  // namespace

std::string padded_to(std::size_t width, std::string_view text) {
    return concat(text, std::string(width - std::min(text.size(), width - 1), ' '));
}

Options board_options() {
    return {{"board", "BOARD", "plane, half, quarter, 8x8, ranges such as 0..7,0.., or a shape such as 0<=y<=x"},
            {"block", "SQUARE", "an obstacle, or with ranges a barrier, such as 5,1..8", true},
            {"blocks", "FILE", "a table of obstacles; - is standard input", true},
            {"grid", "FILE", "the board as text: . free, # or X blocked, S start, T or E target"},
            {"blocked", "CHARS", "the grid's obstacles, such as 1"},
            {"free", "CHARS", "the grid's free squares, where there is more than one kind"},
            {"ends", "AB", "the grid's characters for the start and the target (default: S, and T or E)"},
            {"coords", "NAME", "count from the top left: rc0 or rc1 for row,column from 0 or 1; xy0 for x,y"},
            {"tiled", "", "the grid repeats for ever in all directions"},
            {"wrap", "AXES", "join opposite edges: x or y for a cylinder, xy for a torus"}};
}

Option dialect_option() {
    return {"dialect", "NAME", "read Betza as fairy-stockfish or xboard does, where they differ"};
}

Options explain_options() {
    return {{"explain", "", "also print why the answer holds, and the method"},
            {"no-explain", "", "leave the explanation out of JSON, which saves working it out"}};
}

Options common_options(std::string_view time_limit_help) {
    return {{"json", "", "print one JSON object"},
            {"time-limit", "SECONDS", time_limit_help},
            {"memory-limit", "MB", "refuse to use more memory (default 4096)"},
            {"threads", "N", "use at most N threads (default: one per core)"}};
}

Options question_options() {
    return board_options() + Options{dialect_option()} + explain_options() +
           Options{{"method", "NAME", "force one method; oracle is plain brute force"}} + common_options();
}

std::vector<Command> make_question_commands() {
    // Every run of the command builds this table, and a list in braces would copy each row.
    std::array rows{with_certificate(with_sequences(distance_command())),
                    with_certificate(with_sequences(reach_command())),
                    with_sequences(attack_command()),
                    with_sequences(routes_command()),
                    with_sequences(cost_command()),
                    with_sequences(chance_command()),
                    with_certificate(with_sequences(field_command())),
                    with_sequences(profile_command()),
                    formula_command(),
                    code_command(),
                    with_sequences(attackers_command()),
                    with_sequences(cover_command()),
                    piece_command(),
                    variants_command(),
                    write_command(),
                    map_data_command(),
                    verify_command(),
                    solve_command()};
    std::vector<Command> all(std::move_iterator(rows.begin()), std::move_iterator(rows.end()));
    Command& formula = *std::ranges::find(all, "formula", &Command::name);
    formula.verbs = formula_forms(formula, all);
    formula = with_certificate(std::move(formula));
    return all;
}

const std::vector<Command>& question_commands() {
    static const std::vector<Command> commands = make_question_commands();
    return commands;
}

}  // namespace leaper
