// The bishop on an empty board whose sides make it zigzag.
#include "core/text.hpp"
#include "distance/methods.hpp"

namespace leaper {

bool is_bishop(const MoveSet& moves) {
    return moves.size() == 4 && moves.only_plain() && std::ranges::all_of(moves, [](const Move& move) {
               return !move.range && abs(move.step.x) == 1 && abs(move.step.y) == 1;
           });
}

bool bishop_zigzags(const DistanceQuery& query) {
    const Region& region = query.board.region();
    return !query.board.has_obstacles() && is_bishop(query.moves) &&
           (abs(query.offset.x) >= abs(query.offset.y) ? region.ys : region.xs).bounded();
}

DistanceAnswer by_bishop(const DistanceQuery& query, const Budget& /*budget*/) {
    if (auto proof = colour_proof(query.moves, query.offset)) return unreachable(std::move(*proof));
    if (abs(query.offset.x) == abs(query.offset.y))
        return reached(Path::through({query.from, query.to}), "The squares share a diagonal.");
    const bool upright = abs(query.offset.x) < abs(query.offset.y);
    const auto oriented = [&](const Square& square) { return upright ? transposed(square) : square; };
    const Range& rows = upright ? query.board.region().xs : query.board.region().ys;
    const Square from = oriented(query.from), to = oriented(query.to);
    const Integer length = abs(to.x - from.x), height = rows.size() - 1;
    const auto rows_to_wall = [&](const Square& square, int side) {
        return side > 0 ? *rows.high - square.y : square.y - *rows.low;
    };
    const auto diagonal = [&](const Integer& steps, int side) {
        return oriented({steps * (to.x - from.x).sign(), steps * side});
    };

    std::optional<Path> best;
    for (const int side : {1, -1}) {
        // It rides to the wall on `side`, crosses the board some times, and leaves the last wall for the target.
        const Integer first = rows_to_wall(from, side);
        Integer crossings = std::max<Integer>(0, (length - first) / height - 1);
        const auto last_side = [&] { return is_odd(crossings) ? -side : side; };
        const auto excess = [&] { return first + crossings * height + rows_to_wall(to, last_side()) - length; };
        while (excess() < 0) ++crossings;
        if (first == 0 || (best && best->length() <= crossings + 2)) continue;
        // The last turn comes early enough to lose the excess.
        Path path(query.from);
        if (crossings > 0) {
            path.append(diagonal(first, side));
            path.append(Block{{diagonal(height, -side), diagonal(height, side)}, (crossings - 1) / 2});
            if (!is_odd(crossings)) path.append(diagonal(height, -side));
        }
        path.append(diagonal((crossings > 0 ? height : first) - excess() / 2, last_side()));
        path.append(query.to - path.finish());
        best = std::move(path);
    }
    return reached(std::move(*best),
                   concat("Each square of progress along the board takes one across it, and a move crosses at most ",
                          brief(height), ". Zigzagging from wall to wall is therefore fastest."));
}

}  // namespace leaper
