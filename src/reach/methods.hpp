// The reach methods. Each has its own file; planner.cpp orders them.
#pragma once

#include <functional>
#include <memory>

#include "leaper/reach.hpp"

namespace leaper {

/// Methods know two modes. "First" is the difference of two values of "within".
struct ReachQuery {
    ReachQuery(const ReachQuestion& asked, std::optional<Integer> largest_n);

    const ReachQuestion& question;
    /// Without the walls and obstacles that are beyond the horizon.
    Board board;
    const Square& from;
    bool within;
    /// The largest n that will be asked about. No value means every n, as for a formula.
    std::optional<Integer> horizon;
    /// The quiet moves that fit the board.
    MoveSet moves;
    /// The same as single leaps, where they act as such.
    std::optional<MoveSet> leaps;

    /// The leaps, with standing still among them for "within": the counts are then those for exactly n of these.
    std::vector<Offset> steps() const;
    /// After how many more moves the piece can always be on the same square again: 1 for "within", 2 if it can move
    /// to and fro at the start. No value otherwise. Constraints: `moves_are_finite`.
    std::optional<int> phases(const Budget& budget) const;
};

/// One summand of a count, proved to be a quasi-polynomial of degree at most 2 from `threshold` on.
struct CountPart {
    std::function<Integer(const Integer&)> value;
    Integer threshold;
    Integer period;
};

/// The sets of squares for each n up to the query's horizon.
class ReachSets {
public:
    ReachSets() = default;
    ReachSets(const ReachSets&) = delete;
    ReachSets& operator=(const ReachSets&) = delete;
    virtual ~ReachSets() = default;

    /// Whether, asked about "first", the sets are those at distance n already.
    virtual bool knows_first() const { return false; }
    /// No value means infinite.
    virtual std::optional<Integer> count(const Integer& n) const = 0;
    /// From this n on, the count is one quadratic. No value if that is not known.
    virtual std::optional<Integer> quadratic_from() const { return std::nullopt; }
    /// Constraints: the square is free.
    virtual bool contains(const Square& square, const Integer& n) const = 0;
    /// The squares in any order, from methods that hold them.
    virtual std::optional<std::vector<Square>> squares(const Integer& /*n*/) const { return std::nullopt; }
    /// The count as a sum. Constraints: the query had no horizon.
    virtual std::vector<CountPart> parts() const = 0;
};

struct PreparedReach : Answer {
    std::shared_ptr<const ReachSets> sets;
};

PreparedReach plan_reach(const ReachQuery& query, std::string_view method, const Budget& budget);

using ReachMethod = PreparedReach(const ReachQuery&, const Budget&);
ReachMethod by_cones, by_clipped_cones, by_strip_field, by_fold, by_endless_rides, by_tile_layers, by_sparse_layers;
ReachMethod by_pumping, by_quadtree_counts;

inline bool has_corners(const Region& region) { return region.xs != Range{} && region.ys != Range{}; }
bool walls_are_far_apart(const ReachQuery& query);
/// The part of the board that the horizon's moves can touch.
Region reach_window(const ReachQuery& query);
/// Constraints: up to the horizon, the piece stays in the window.
PreparedReach layers_in(const ReachQuery& query, const Region& window, const Budget& budget);

VerdictAnswer reaches_by_distance(const ReachQuestion& question, const Integer& moves, const Square& target,
                                  const Budget& budget);

}  // namespace leaper
