#pragma once

#include "leaper/board.hpp"

namespace leaper {

/// Swaps the axes where that makes x run along a board's longer side. It is its own inverse.
class Lengthwise {
public:
    explicit Lengthwise(const Region& board)
        : upright_(!board.ys.bounded() || (board.xs.bounded() && board.xs.size() < board.ys.size())) {}

    Square operator()(const Square& square) const { return upright_ ? transposed(square) : square; }
    Region operator()(const Region& region) const { return upright_ ? Region{region.ys, region.xs} : region; }

private:
    bool upright_;
};

}  // namespace leaper
