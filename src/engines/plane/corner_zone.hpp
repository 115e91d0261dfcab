// How a corner of an empty board hinders a leaper. See "Corner zones" in docs/bounds.md.
#pragma once

#include <array>

#include "engines/plane/cone_table.hpp"
#include "model/views.hpp"

namespace leaper {

/// The first moves from a square that is near a corner, up to where the corner no longer hinders the piece.
using Gate = ConeTable::Sum;

/// The squares near a corner at 0,0. Turned half a turn and taken backward, a path from one corner is a path into the
/// opposite one, so a zone also describes the targets there.
struct ZoneSurvey {
    struct Start {
        Square square;
        /// A path to a square outside the zone is as long as the best of: one of these, and a path on the plane.
        std::vector<Gate> gates;
        /// Whether that differs from the distance on the plane, or may.
        bool is_hindered = false;
        /// The largest distance to a square of the zone. No value means infinite.
        std::optional<Integer> farthest{};
    };

    /// The signs of the board's squares.
    Offset signs;
    /// In order of their distance from the corner in x, and then in y.
    std::vector<Start> starts{};
    /// Whether some start misses a square outside the zone that it reaches on the plane. All then count as hindered.
    bool loses_squares = false;

    /// Of the pairs within the zone: what their distances add to those of the plane, and the largest finite one.
    Integer extra{};
    Integer longest{};
    /// The classes of squares that all reach each other, but cannot leave the zone and come back.
    Integer pockets{};
};

/// Any two squares outside these zones are as far apart as on the plane.
struct CornerZones {
    /// Throws Refusal if the zones are too large to search.
    CornerZones(const Leaps& leaps, const Budget& budget);

    /// The same for each.
    Integer side;
    /// The opposite of the zone i is the zone 3 - i.
    std::array<ZoneSurvey, 4> all{{{{1, 1}}, {{-1, 1}}, {{1, -1}}, {{-1, -1}}}};
};

}  // namespace leaper
