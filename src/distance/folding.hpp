// Far from the origin, one more of a cone's leaps costs exactly one more move. Two uses of that.
#pragma once

#include "distance/plane.hpp"
#include "kernels/fold.hpp"

namespace leaper {

/// The table for the bulk kernel, which lives as long as the leaps do. Null if they are too long or all in one line.
const FoldTable* fold_table_for(const MoveSet& leaps, const Budget& budget);

/// Moves a window of offsets toward the origin, and returns how many moves that takes off each of its distances.
Integer fold_window(const ConeTable& table, Region& window, const Budget& budget);

}  // namespace leaper
