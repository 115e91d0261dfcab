// The distance methods. Each has its own file; planner.cpp orders them.
#pragma once

#include "leaper/distance.hpp"

namespace leaper {

struct DistanceQuery {
    DistanceQuery(const DistanceQuestion& asked);

    const DistanceQuestion& question;
    const Board& board;
    const Square& from;
    const Square& to;
    /// The quiet moves that fit the board.
    MoveSet moves;
    /// The same as single leaps, where they act as such.
    std::optional<MoveSet> leaps;
};

inline DistanceAnswer unreachable(std::string proof) { return {{"", std::move(proof)}}; }
inline DistanceAnswer reached(Integer distance, std::optional<Path> path, std::string why) {
    return {{"", std::move(why)}, std::move(distance), std::move(path)};
}

using ClosedForm = Integer (*)(const Offset&);
/// The formula for these very leaps on the open plane, or null.
ClosedForm closed_form_for(const MoveSet& leaps);
DistanceAnswer by_closed_form(const DistanceQuery& query, const Budget& budget);

DistanceAnswer by_tile_search(const DistanceQuery& query, const Budget& budget);
DistanceAnswer by_sparse_search(const DistanceQuery& query, const Budget& budget);

/// The field of `distance_field` by one search of `searched`, to at most `depth` moves. The rest are marked
/// unreachable.
DistanceField search_field(const MoveSet& moves, const Board& board, const Square& from, const Region& window,
                           const Region& searched, const std::optional<Integer>& depth, const Budget& budget);

}  // namespace leaper
