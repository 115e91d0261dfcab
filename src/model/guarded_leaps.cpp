#include "model/guarded_leaps.hpp"

#include <algorithm>

#include "model/stepping.hpp"

namespace leaper {

bool GuardedLeap::is_clear(const Board& board, const Square& from) const {
    return std::ranges::none_of(touched, [&](const Offset& offset) { return board.blocked(from + offset); });
}

GuardedLeap GuardedLeap::reversed() const {
    GuardedLeap back{-step, touched};
    for (Offset& offset : back.touched) offset -= step;
    back.touched.back() = -step;
    return back;
}

bool has_guarded_leaps(const MoveSet& moves, const Board& board) {
    if (moves.only_leaps()) return true;
    return std::ranges::none_of(moves, &Move::is_hop) &&
           as_leaps(moves, Board(board.region()), board.has_obstacles() ? 512 : 2048);
}

std::vector<GuardedLeap> guarded_leaps(const MoveSet& moves, const Board& board) {
    std::vector<GuardedLeap> leaps;
    for (const Move& move : moves) {
        const Integer range = *range_in(move, board.region());
        std::vector<Offset> touched;
        if (move.gait == Gait::lame) touched.push_back(move.leg());
        for (Integer length = 1; length <= range; ++length) {
            if (!board.has_obstacles()) touched.clear();
            touched.push_back(move.step * length);
            leaps.push_back({touched.back(), touched});
        }
    }
    return leaps;
}

}  // namespace leaper
