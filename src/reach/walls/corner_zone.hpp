// The squares near a corner of the board, where the order of the leaps matters.
#pragma once

#include <map>

#include "reach/arrivals.hpp"
#include "reach/plane/cone_set.hpp"

namespace leaper {

/// What all zones of a question share. Squares are offsets from the start.
struct ZoneRules {
    ZoneRules(const WalledTask& query, const Budget& budget);

    Region board;
    std::vector<Point> leaps;
    std::int64_t longest;
    /// The length of a closed walk, which can be added to any walk outside the zones; 0 if there is none.
    std::int64_t cycle = 0;
    /// If there is no closed walk: a direction with which every leap has a positive dot product.
    Offset drift;
};

class CornerZone {
public:
    /// The rules and the budget must outlive it.
    CornerZone(Region region, const ZoneRules& rules, const Budget& budget);

    const Region& region() const { return region_; }
    /// The squares where walks from the start first leave the zone, and when. Constraints: it holds the start.
    std::vector<Seed> exits() const;
    /// Works out the zone from the squares around it. The set must outlive the zone.
    void fill(const ConeSet& outside, const WalledTask& query);

    Integer count(const Integer& n) const;
    bool contains(const Offset& square, const Integer& n) const;
    CountPart part() const;

private:
    std::size_t cell(Point at) const { return static_cast<std::size_t>(at.x * size_.y + at.y); }
    bool holds(Point at) const { return at.x >= 0 && at.y >= 0 && at.x < size_.x && at.y < size_.y; }
    Offset offset_of(Point at) const { return corner_ + widened(at); }
    std::optional<Integer> earliest(const Offset& square, std::int64_t phase, const Integer& latest,
                                    const Integer& guess) const;
    void spread_times(const WalledTask& query, bool start_repeats);
    bool has_arrived(Point at, const Integer& n) const;
    Range drift_range(const Region& region) const;
    void simulate(const Integer& n) const;

    Region region_;
    Offset corner_;
    Point size_;
    const ZoneRules& rules_;
    const Budget& budget_;
    const ConeSet* outside_ = nullptr;
    /// The board's squares outside the zone that have a leap into it, counted from its corner.
    std::vector<Point> ring_;
    /// With closed walks: the earliest time of each cell and phase, or -1.
    std::vector<Integer> times_;
    Arrivals arrivals_;
    /// The squares of walks that never leave the start's zone. They are searched separately if the piece cannot waste
    /// moves at its start, because earliest times then do not describe them.
    std::shared_ptr<const ReachSets> stayers_;
    /// Without closed walks: the last time that was simulated, and its squares, as a list and by cell.
    mutable std::optional<Integer> simulated_time_;
    mutable std::vector<Point> layer_;
    mutable std::vector<bool> is_in_layer_;
};

}  // namespace leaper
