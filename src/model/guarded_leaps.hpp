// Moves of limited length as single leaps, each with the squares that must be free for it.
#pragma once

#include "leaper/board.hpp"
#include "leaper/piece.hpp"

namespace leaper {

struct GuardedLeap {
    Offset step;
    /// From the square it leaves. The landing comes last.
    std::vector<Offset> touched;

    bool is_clear(const Board& board, const Square& from) const;
    /// The same leap, seen from its landing.
    GuardedLeap reversed() const;
};

/// Whether the moves need no hurdle and make at most a few hundred leaps on this board.
bool has_guarded_leaps(const MoveSet& moves, const Board& board);
/// Two may have the same step and differ in what they touch. Constraints: `has_guarded_leaps`.
std::vector<GuardedLeap> guarded_leaps(const MoveSet& moves, const Board& board);

}  // namespace leaper
