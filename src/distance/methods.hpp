// The distance methods. Each has its own file; planner.cpp orders them.
#pragma once

#include <algorithm>
#include <functional>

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
DistanceMethod by_closed_form, by_colour, by_octagon, by_cone_table, by_plane_rides, by_ride_lengths;
DistanceMethod by_plane_bound, by_few_rays, by_rays, by_strip, by_bishop, by_lines, by_ride_sequences, by_enclosure;
DistanceMethod by_tile_search, by_quadtree, by_sparse_search, by_zigzag, by_shortened_lines;

/// Throws InputError unless the name is empty or a method's.
void require_distance_method(std::string_view name);
bool is_bishop(const MoveSet& moves);
bool bishop_zigzags(const DistanceQuery& query);
/// Whether a bishop among obstacles must cross the board many times.
bool bishop_goes_far(const DistanceQuery& query);
/// How many moves the way along a long board takes at least; no value unless the zigzag method applies.
std::optional<Integer> crossings_needed(const DistanceQuery& query);
/// Whether the moves are a rook's, bishop's or queen's, or some of their lines.
bool rides_queen_lines(const MoveSet& moves);

/// The distance from the query's start to every other free square. The query and the budget must outlive it.
struct LineField {
    std::function<std::optional<std::int64_t>(const Square&)> moves_to;
    /// No distance is larger.
    Integer most_moves;
    /// The distance changes only with the parities, and across rows, columns and diagonals that pass within so many
    /// squares of the start, or hold an obstacle.
    Integer spread;
};
/// Constraints: `rides_queen_lines`; the board is not tiled.
LineField line_field(const DistanceQuery& query, const Budget& budget);

/// The field of `distance_field` by one search of `searched`, to at most `depth` moves. The rest are marked
/// unreachable.
DistanceField search_field(const MoveSet& moves, const Board& board, const Square& from, const Region& window,
                           const Region& searched, const std::optional<Integer>& depth, const Budget& budget);

}  // namespace leaper
