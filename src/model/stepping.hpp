// One move at a time on a board, in Integer arithmetic. The oracle has its own, on purpose.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "leaper/board.hpp"
#include "leaper/budget.hpp"
#include "leaper/piece.hpp"

namespace leaper {

/// The i for which `offset == step * i`, if there is one. Constraints: the step is not zero.
std::optional<Integer> steps_between(const Offset& offset, const Offset& step);

/// The most steps that fit the region in a row, from any start.
std::optional<Integer> most_steps(const Offset& step, const Region& region);

/// The move's range, or if it has none, the most steps that fit the region.
std::optional<Integer> range_in(const Move& move, const Region& region);

/// Whether the moves have a plain one of the same range that goes the other way.
bool has_opposite(const MoveSet& moves, const Move& move);

/// After so many steps a line meets the same squares of the tile again.
Integer tile_period(const Region& tile, const Offset& step);

/// The moves that fit the region, with a range that can never bind taken off. The same object if nothing changes.
MoveSet fitted(const MoveSet& moves, const Board& board);

/// The moves as single leaps, if they act as at most `most` leaps on this board: where nothing is in the way, a
/// ride of at most 3 steps is 3 leaps, a lame leap is a leap, and a hopper cannot move.
std::optional<MoveSet> as_leaps(const MoveSet& moves, const Board& board, std::size_t most = 2048);

/// Moves that can do whatever these can on any board, and that need no hurdle or clear leg.
MoveSet relaxed(const MoveSet& moves);

/// Whether the board holds only finitely many landings for each move.
bool moves_are_finite(const MoveSet& moves, const Board& board);

enum class Direction : std::uint8_t { forward, backward };

/// The squares that one quiet move reaches from `square`, or backward those that reach it. Sorted, without repeats.
/// Constraints: `moves_are_finite`.
std::vector<Square> neighbours(const MoveSet& moves, const Board& board, const Square& square, Direction direction,
                               const Budget& budget);

/// Calls `visit(other)` for the squares that `move` links to `square`, nearest first, until it returns false.
/// `aboard` and `blocked` describe the board, so that searches can pass their own faster forms.
template <class Aboard, class Blocked, class Visit>
void walk_move(const Move& move, const Square& square, Direction direction, const Aboard& aboard,
               const Blocked& blocked, const Visit& visit) {
    const bool forward = direction == Direction::forward;
    const Offset step = forward ? move.step : -move.step;
    Square at = square + step;
    if (move.gait == Gait::lame && (!aboard(at) || blocked((forward ? square : at) + move.leg()))) return;
    const int hurdles_needed = move.is_hop() ? 1 : 0;
    int hurdles = 0;
    for (Integer length = 1; (!move.range || length <= *move.range) && aboard(at); ++length, at += step) {
        if (blocked(at)) {
            if (++hurdles > hurdles_needed) return;
        } else if (hurdles == hurdles_needed) {
            if (!visit(at) || (move.gait == Gait::grasshopper && forward)) return;
        } else if (move.gait == Gait::grasshopper && !forward) {
            return;  // Seen from its landing, a grasshopper's hurdle is the very next square.
        }
    }
}

}  // namespace leaper
