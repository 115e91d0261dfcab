// The distance methods. Each has its own file; planner.cpp orders them.
#pragma once

#include <algorithm>

#include "distance/plane.hpp"
#include "leaper/distance.hpp"

namespace leaper {

/// Constraints: the start and the target are different free squares.
struct DistanceQuery {
    explicit DistanceQuery(const DistanceQuestion& asked);

    const DistanceQuestion& question;
    const Board& board;
    const Square& from;
    const Square& to;
    Offset offset;
    /// The quiet moves that fit the board.
    MoveSet moves;
    /// The same as single leaps, where they act as such.
    std::optional<MoveSet> leaps;

    /// What the methods have proved so far, for a refusal to report.
    mutable Integer lower_bound = 1;
    void prove_at_least(const Integer& bound) const {
        if (bound > lower_bound) lower_bound = bound;
    }
};

inline DistanceAnswer unreachable(std::string proof) { return {{"", std::move(proof)}}; }
inline DistanceAnswer enclosed(bool is_target) {
    return unreachable(is_target ? "The target is enclosed: a search back from it found every square that can lead "
                                   "there, and the start is not one."
                                 : "The start is enclosed: a search found every square that the piece can reach, and "
                                   "the target is not one.");
}
inline DistanceAnswer reached(Integer distance, std::optional<Path> path, std::string why) {
    return {{"", std::move(why)}, std::move(distance), std::move(path)};
}
inline DistanceAnswer reached(Path path, std::string why) {
    Integer length = path.length();
    return reached(std::move(length), std::move(path), std::move(why));
}

using DistanceMethod = DistanceAnswer(const DistanceQuery&, const Budget&);
DistanceMethod by_closed_form, by_colour, by_octagon, by_cone_table, by_plane_rides;
DistanceMethod by_plane_bound, by_rays, by_strip, by_bishop, by_lines, by_ride_sequences, by_enclosure;
DistanceMethod by_tile_search, by_sparse_search;

/// Throws InputError unless the name is empty or a method's.
void require_distance_method(std::string_view name);
bool bishop_zigzags(const DistanceQuery& query);
/// Whether the moves are a rook's, bishop's or queen's, or some of their lines.
bool rides_queen_lines(const MoveSet& moves);

/// The field of `distance_field` by one search of `searched`, to at most `depth` moves. The rest are marked
/// unreachable.
DistanceField search_field(const MoveSet& moves, const Board& board, const Square& from, const Region& window,
                           const Region& searched, const std::optional<Integer>& depth, const Budget& budget);

}  // namespace leaper
