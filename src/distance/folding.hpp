// Far from the origin, one more of a cone's leaps costs exactly one more move. Three uses of that.
#pragma once

#include "distance/plane.hpp"
#include "kernels/fold.hpp"
#include "leaper/distance.hpp"

namespace leaper {

/// The table for the bulk kernel, which lives as long as the leaps do. Null if they are too long or all in one line.
const FoldTable* fold_table_for(const MoveSet& leaps, const Budget& budget);

/// Moves a window of offsets toward the origin, and returns how many moves that takes off each of its distances.
Integer fold_window(const ConeTable& table, Region& window, const Budget& budget);

/// The distance to each offset, row by row. Constraints: `distances` is vectorised, for these leaps; the offsets are
/// below 2^24.
void fill_plane_field(const Distances& distances, const MoveSet& leaps, const Region& offsets,
                      std::span<std::int32_t> values, const Budget& budget);

}  // namespace leaper
