// The methods that count routes. Each has its own file; planner.cpp orders them.
#pragma once

#include "leaper/routes.hpp"
#include "math/binomials.hpp"

namespace leaper {

/// Shortest paths are the walks whose length is the distance.
struct RoutesQuery {
    RoutesQuery(const RoutesQuestion& asked, Integer walk_length, const Budget& budget);

    const RoutesQuestion& question;
    const Board& board;
    const Square& from;
    const Square& to;
    Offset offset;
    Integer length;
    bool shortest;
    /// The quiet moves that fit the board.
    MoveSet moves;
    /// Where they act as leaps: those that a walk of this length can use on its way to the target.
    std::optional<std::vector<Offset>> leaps;
    mutable Binomials binomials;
};

inline CountAnswer counted_as(Integer count, std::string why) { return {{"", std::move(why)}, std::move(count)}; }

/// The edge of the leaps' hull that a walk must keep closest to.
struct TightEdge {
    Offset corner;
    Offset direction;
    /// What the whole walk may lose against the edge; below 0 if it cannot reach the target.
    Integer slack;
    Integer loss(const Offset& leap) const { return cross(direction, leap - corner); }
};
TightEdge tight_edge(const std::vector<Offset>& leaps, const Offset& offset, const Integer& length);

using RoutesMethod = CountAnswer(const RoutesQuery&, const Budget&);
RoutesMethod count_by_slack, count_by_recurrence, count_by_product, count_by_two_leaps, count_by_layers, count_by_rides;
using ListMethod = RouteList(const RoutesQuery&, const Budget&);
ListMethod list_by_layers, list_by_rides;

/// Whether the leaps are the corners of a triangle or a parallelogram.
bool leaps_factor(const std::vector<Offset>& leaps);
/// Whether they are one or two independent leaps, whose walks to the target cannot touch a wall.
bool two_leaps_fit(const RoutesQuery& query);

}  // namespace leaper
