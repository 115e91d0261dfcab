#include "leaper/profile.hpp"

#include <algorithm>

#include "command/formula.hpp"
#include "command/sequence.hpp"
#include "command/setting.hpp"
#include "core/text.hpp"
#include "leaper/error.hpp"
#include "render/text.hpp"

namespace leaper {
namespace {

constexpr std::array<std::string_view, 9> measure_names{"squares", "moves",   "mobility", "components", "diameter",
                                                        "radius",  "longest", "wiener",   "mean"};

/// For each measure up to the Wiener index.
std::vector<std::string> meanings_of(const Profile& profile) {
    const std::string cut_off = "some square cannot reach some other";
    return {
        "free squares",
        "from all of them together",
        in_decimals(profile.mobility, 2) + " moves from a square, on average",
        profile.components == 1 ? "every square can reach every other" : "groups of squares that can reach each other",
        profile.diameter ? "moves to get anywhere from the worst start" : cut_off,
        profile.radius ? "moves to get anywhere from the best start" : "no square can reach all the others",
        "moves in the longest journey that it can make",
        !profile.wiener ? cut_off
        : profile.squares == 1
            ? "the sum of the distances"
            : concat(profile.wiener->is_integer() ? "the sum of the distances: "
                                                  : "half the sum of the distances both ways: ",
                     in_decimals(*value_of(profile, Measure::mean), 2), " between two squares, on average")};
}

/// A line is `name: value`, and the comments beside them line up.
void add_whole_profile(Reply& reply, const Profile& profile) {
    const std::vector<std::string> meanings = meanings_of(profile);
    std::vector<std::string> lines;
    std::size_t width = 0;
    for (std::size_t i = 0; i < meanings.size(); ++i) {
        reply.add(measure_names[i], Value::count(value_of(profile, static_cast<Measure>(i))));
        width = std::max(
            width, lines.emplace_back(concat(measure_names[i], ": ", to_text(reply.fields.back().second))).size());
    }
    for (std::size_t i = 0; i < lines.size(); ++i)
        lines[i] += concat(std::string(width - lines[i].size(), ' '), "  # ", meanings[i]);
    reply.text = Value::each_of(std::move(lines));
    reply.how = profile;
}

Reply run_profile(const Request& request, const Budget& budget) {
    const MeasureQuestion question = read_measure(request);
    Reply reply{
        .asked = [question] { return Members{{"piece", question.piece.name()}} + board_fields(question.board); }};
    if (!request.has("show")) {
        add_whole_profile(reply, profile(question.piece, question.board, budget, question.method));
        return reply;
    }
    const MeasureAnswer answer = profile_measure(question, budget);
    reply.add(measure_names[static_cast<std::size_t>(question.measure)], Value::count(answer.value));
    reply.how = answer;
    return reply;
}

void require_one_measure(const Sequence& sequence, TermWriter& /*terms*/, const Budget& /*budget*/) {
    if (!sequence.at(sequence.first()).has("show"))
        throw InputError(advice("{for} needs one value for each n; write {show wiener}, say"));
}

}  // namespace

MeasureQuestion read_measure(const Request& request) {
    const std::string_view shown = request.find("show").value_or(measure_names.front());
    const auto name = std::ranges::find(measure_names, shown);
    if (name == measure_names.end())
        throw InputError(concat(quote(shown), " is not part of a profile; write one of: ", join(measure_names, ", ")));
    const Piece piece = request.piece();
    Page page = read_page(request);
    if (!page.board) page.board = Region::sized(8, 8);
    return {piece, read_setting(request, page).board, static_cast<Measure>(name - measure_names.begin()),
            request.method()};
}

Command profile_command() {
    return {"profile",
            "PIECE",
            "how freely and how fast a piece gets about a board, by default 8x8",
            {"knight", "camel --board 10x10", "knight --board nxn --show wiener --for n=4..12"},
            {{{"piece"}}},
            Options{{"show", "NAME", "print one bare value, such as mobility, diameter, wiener or mean"}} +
                question_options(),
            run_profile,
            false,
            require_one_measure};
}

}  // namespace leaper
