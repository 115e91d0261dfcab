#pragma once

#include "leaper/budget.hpp"
#include "leaper/questions.hpp"

namespace leaper {

struct PathFault {
    /// The first move is 1.
    Integer move;
    Square from;
    Square to;
    std::string reason;
};

/// The first move of the path that the piece cannot make, if there is one. It says nothing about shorter paths.
/// Complexity: O(written moves * (k + 1)) for k obstacles, whatever the repeats.
/// Checked: against playing each move, on random blocks.
std::optional<PathFault> first_fault(const Piece& piece, const Board& board, const Path& path,
                                     const Budget& budget = {});

}  // namespace leaper
