// Distances on the open plane. On any other board they are lower bounds, which most methods build on.
#pragma once

#include "distance/cone_table.hpp"
#include "distance/octagon.hpp"
#include "leaper/path.hpp"

namespace leaper {

using ClosedForm = Integer (*)(const Offset&);
/// The formula for these very leaps, or null.
ClosedForm closed_form_for(const MoveSet& leaps);

Integer total(const Tally& tally);
/// Each move as one block, which is legal where nothing is in the way.
Path path_of(const Square& from, const Tally& tally);

/// The fastest exact method for a set of leaps.
class PlaneMetric {
public:
    /// It lives as long as the leaps do.
    static const PlaneMetric& of(const MoveSet& leaps);

    const ConeTable& table() const { return table_; }
    /// Where a table would be large.
    bool prefers_octagon() const { return octagon_.has_value(); }
    std::optional<Integer> distance(const Offset& offset, const Budget& budget) const;
    /// Constraints: the offset has a distance.
    Tally tally(const Offset& offset, const Budget& budget) const;

private:
    explicit PlaneMetric(const MoveSet& leaps);

    ClosedForm formula_;
    std::optional<Octagon> octagon_;
    ConeTable table_;
};

/// The moves of a shortest path for leaps and rides; no value if there is none. Constraints: plain moves only.
/// Checked: against the oracle on a board far larger than the offsets.
std::optional<Tally> solve_on_plane(const MoveSet& moves, const Offset& offset, const Budget& budget);

/// The same by an integer program, whose cost follows the number of moves that the piece has, and not their ranges.
std::optional<Tally> solve_ride_lengths(const MoveSet& moves, const Offset& offset, const Budget& budget);
/// Whether the moves are few, and too long for a table.
bool prefers_ride_lengths(const MoveSet& moves);
/// Adds so many steps, in the fewest rides.
void add_ride(Tally& tally, const Offset& step, const Integer& steps, const Integer& range);

/// Whether the steps, taken any number of times in either direction, can add up to the offset.
bool same_colour(const MoveSet& moves, const Offset& offset);
/// Why not; no value if they can.
std::optional<std::string> colour_proof(const MoveSet& moves, const Offset& offset);
/// Constraints: the offset cannot be reached on the open plane.
std::string plane_proof(const MoveSet& moves, const Offset& offset);

}  // namespace leaper
