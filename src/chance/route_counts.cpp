// Where each move is drawn from all the leaps, every walk is equally likely. So a chance is a count of routes.
#include "leaper/routes.hpp"

#include "chance/methods.hpp"
#include "core/text.hpp"

namespace leaper {
namespace {

bool has_equally_likely_walks(const ChanceTask<Board>& task) {
    const ChanceQuestion& asked = task.query.question;
    const Integer leaps = task.query.all_leaps.size();
    return asked.moves && leaps > 0 && task.board.wrap() == Wrap::none && gcd(leaps, asked.modulus.value_or(1)) == 1;
}

ChanceAnswer divide_the_routes(const ChanceTask<Board>& task, const Budget& budget) {
    const ChanceQuestion& asked = task.query.question;
    const Integer leaps = task.query.all_leaps.size(), &moves = *asked.moves;
    if (!asked.modulus) require_short_power(leaps, moves);
    const auto walks = [&](const Integer& length, const Region& to) {
        return *routes_between(
                    {asked.piece, asked.board, Region::around(asked.from, 0), to, length, false, asked.modulus}, budget)
                    .count;
    };
    const Integer good = asked.to    ? walks(moves, *asked.to)
                         : moves > 0 ? walks(moves - 1, {}) * leaps - walks(moves, {})
                                     : 0;
    const Integer all = power_modulo(leaps, moves, asked.modulus);
    const std::string_view fate = !asked.to              ? "leave the board, or meet an obstacle, with their last move"
                                  : asked.to->is_plane() ? "stay on the board"
                                                         : "stay on the board and end on the target";
    return {{"", concat("Each move is one of ", counted(leaps, "leap"), ", so there are ", leaps, "^", brief(moves),
                        " equally likely walks. ",
                        asked.modulus ? "The chance is the share that " : concat("Of those, ", brief(good), " "), fate,
                        ".")},
            asked.modulus == 1 ? Rational() : Rational(good, all)};
}

}  // namespace

constinit const ChanceMethod chance_by_route_counts = ChanceMethod::of<divide_the_routes, has_equally_likely_walks>(
    "route-counts",
    "a number of moves that are drawn from all the leaps, a board that does not wrap, and a modulus that shares no "
    "factor with their number");

}  // namespace leaper
