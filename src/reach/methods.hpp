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
    const Board& board;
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

PreparedReach by_cones(const ReachQuery& query, const Budget& budget);
/// The part of the board that the horizon's moves can touch.
Region reach_window(const ReachQuery& query);
PreparedReach by_tile_layers(const ReachQuery& query, const Budget& budget);
PreparedReach by_sparse_layers(const ReachQuery& query, const Budget& budget);

}  // namespace leaper
