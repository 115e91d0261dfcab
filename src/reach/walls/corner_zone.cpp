// Works out a corner zone from the squares around it: by earliest times if the piece has a closed walk, and otherwise
// by simulating the last few moves.
#include "reach/walls/corner_zone.hpp"

#include <algorithm>
#include <queue>

#include <cassert>
#include "core/text.hpp"
#include "engines/plane/plane_metric.hpp"
#include "leaper/error.hpp"
#include "math/bisect.hpp"
#include "math/hull.hpp"

namespace leaper {
namespace {

constexpr std::int64_t max_zone_states = std::int64_t{1} << 24;

}  // namespace

ZoneRules::ZoneRules(const WalledTask& query, const Budget& budget)
    : board(query.board.region().shifted(-query.from)), longest(query.moves.longest_step().to_int64()) {
    const std::vector<Offset> steps = query.steps();
    for (const Offset& step : steps) {
        leaps.push_back(narrowed(step));
        const auto back = PlaneMetric::of(query.moves).distance(-step, budget);
        if (back && (cycle == 0 || *back + 1 < cycle)) cycle = back->to_int64() + 1;
    }
    if (cycle != 0) return;
    // The origin is outside the hull, so an edge's normal or a vertex points away from it.
    const std::vector<Offset> hull = convex_hull(steps);
    for (std::size_t i = 0; i < hull.size(); ++i) {
        const Offset edge = hull[(i + 1) % hull.size()] - hull[i];
        for (const Offset& direction : {hull[i], Offset{-edge.y, edge.x}}) {
            if (!std::ranges::all_of(steps, [&](const Offset& step) { return dot(step, direction) > 0; })) continue;
            if (drift.is_zero() || span(primitive(direction)) < span(drift)) drift = primitive(direction);
        }
    }
}

CornerZone::CornerZone(Region region, const ZoneRules& rules, const Budget& budget)
    : region_(std::move(region)),
      corner_{*region_.xs.low, *region_.ys.low},
      size_(narrowed({region_.xs.size(), region_.ys.size()})),
      rules_(rules),
      budget_(budget),
      arrivals_(std::max<std::int64_t>(rules.cycle, 1)) {
    const Integer states = region_.area() * std::max<std::int64_t>(rules.cycle, 1);
    if (states > max_zone_states)
        throw Refusal(concat("a corner has ", states, " states, past the limit of ", max_zone_states));
    budget.require_memory(states * 64, "the corners");
    for (Point at{-rules.longest, 0}; at.x < size_.x + rules.longest; ++at.x) {
        for (at.y = -rules.longest; at.y < size_.y + rules.longest; ++at.y) {
            if (!holds(at) && rules.board.contains(offset_of(at)) &&
                std::ranges::any_of(rules.leaps, [&](Point leap) { return holds(at + leap); }))
                ring_.push_back(at);
        }
    }
}

std::vector<Seed> CornerZone::exits() const {
    assert(region_.contains({}));
    // With a closed walk, a later visit in the same phase adds nothing. Without one, every walk soon leaves.
    const auto phases = static_cast<std::size_t>(std::max<std::int64_t>(rules_.cycle, 1));
    std::vector<std::int64_t> last_seen(cell({size_.x, 0}) * phases, -1);
    std::vector<Seed> seeds;
    std::vector<Point> layer{narrowed(-corner_)};
    for (std::int64_t time = 1; !layer.empty(); ++time) {
        budget_.spend(layer.size() * rules_.leaps.size());
        for (const Point at : std::exchange(layer, {})) {
            for (const Point leap : rules_.leaps) {
                const Point to = at + leap;
                if (holds(to)) {
                    std::int64_t& seen = last_seen[cell(to) * phases + static_cast<std::size_t>(time) % phases];
                    if (rules_.cycle == 0 ? seen != time : seen < 0) layer.push_back(to);
                    seen = time;
                } else if (rules_.board.contains(offset_of(to))) {
                    seeds.push_back({narrowed(offset_of(to)), time});
                }
            }
        }
        budget_.require_memory(seeds.size() * sizeof(Seed) * 4, "the ways out of the corner");
    }
    return seeds;
}

/// The earliest time in this phase at which a square outside the zone is reached. Within a phase a reached square stays
/// reached, so it gallops from `guess`, a neighbour's time, and then bisects.
std::optional<Integer> CornerZone::earliest(const Offset& square, std::int64_t phase, const Integer& latest,
                                            const Integer& guess) const {
    const auto is_reached = [&](const Integer& rounds) {
        budget_.spend(64 + latest.bit_length());
        return rounds >= 0 && outside_->contains(square, rounds * rules_.cycle + phase);
    };
    const Integer top = (latest - phase) / rules_.cycle;
    if (!is_reached(top)) return std::nullopt;
    const Integer near = std::min(top, guess / rules_.cycle);
    const auto is_too_early = [&](const Integer& fewer) { return !is_reached(near - fewer); };
    const auto is_late_enough = [&](const Integer& rounds) { return rounds >= top || is_reached(rounds); };
    const Integer rounds =
        is_reached(near) ? near - least_from(1, is_too_early) + 1 : least_from(near + 1, is_late_enough);
    return rounds * rules_.cycle + phase;
}

void CornerZone::spread_times(const WalledTask& query, bool start_repeats) {
    // A shortest walk repeats no square in the same phase, and can be ordered to stay near the start's zone and this
    // one. See "Corner arrival time" in docs/bounds.md.
    const Integer side = (span(corner_) + size_.x + size_.y + rules_.longest * 4) * 4;
    const Integer bound = side * side * rules_.cycle * 2, latest = std::min(bound, query.horizon.value_or(bound));
    using Visit = std::pair<Integer, Point>;
    std::priority_queue<Visit, std::vector<Visit>, std::greater<>> waiting;
    Integer guess;
    for (const Point at : ring_) {
        for (std::int64_t phase = 0; phase < rules_.cycle; ++phase) {
            if (const auto time = earliest(offset_of(at), phase, latest, guess)) waiting.emplace(guess = *time, at);
        }
    }
    times_.assign(cell({size_.x, 0}) * static_cast<std::size_t>(rules_.cycle), -1);
    const auto arrive = [&](Point at, const Integer& time) {
        Integer& known = times_[cell(at) * static_cast<std::size_t>(rules_.cycle) +
                                static_cast<std::size_t>((time % rules_.cycle).to_int64())];
        if (known >= 0) return;
        known = time;
        arrivals_.add(time, 1);
        waiting.emplace(time, at);
    };
    if (start_repeats) arrive(narrowed(-corner_), 0);
    while (!waiting.empty()) {
        const Visit visit = waiting.top();
        waiting.pop();
        budget_.spend(rules_.leaps.size() * 8);
        for (const Point leap : rules_.leaps) {
            if (holds(visit.second + leap)) arrive(visit.second + leap, visit.first + 1);
        }
    }
    arrivals_.close();
}

void CornerZone::fill(const ConeSet& outside, const WalledTask& query) {
    outside_ = &outside;
    if (rules_.cycle == 0) return;
    const bool has_start = region_.contains({}), can_wait = query.phases(budget_).has_value();
    spread_times(query, has_start && can_wait);
    if (has_start && !can_wait)
        stayers_ =
            search_layers({query.moves, FlatBoard::checked(region_), {}, ReachMode::exactly, query.horizon}, budget_)
                .sets;
}

bool CornerZone::has_arrived(Point at, const Integer& n) const {
    const Integer& time = times_[cell(at) * static_cast<std::size_t>(rules_.cycle) +
                                 static_cast<std::size_t>((n % rules_.cycle).to_int64())];
    return time >= 0 && time <= n;
}

Range CornerZone::drift_range(const Region& region) const {
    const auto extreme = [&](int sign) {
        return dot(rules_.drift, {rules_.drift.x * sign > 0 ? *region.xs.high : *region.xs.low,
                                  rules_.drift.y * sign > 0 ? *region.ys.high : *region.ys.low});
    };
    return {extreme(-1), extreme(1)};
}

/// Makes the layer the zone's squares after exactly n moves, for a piece with no closed walk. Every leap gains along
/// the drift, so a walk stays in the zone for no more moves than the zone is deep that way. Only those last moves are
/// simulated.
void CornerZone::simulate(const Integer& n) const {
    const auto take_layer = [&] {
        for (const Point at : layer_) is_in_layer_[cell(at)] = false;
        return std::exchange(layer_, {});
    };
    const auto arrive = [&](Point at) {
        if (!holds(at) || is_in_layer_[cell(at)]) return;
        layer_.push_back(at);
        is_in_layer_[cell(at)] = true;
    };
    const auto leap_from = [&](Point at) {
        for (const Point leap : rules_.leaps) arrive(at + leap);
    };
    is_in_layer_.resize(cell({size_.x, 0}));
    Integer time = std::max<Integer>(0, n - drift_range(region_).size() - 1);
    if (simulated_time_ && *simulated_time_ <= n && *simulated_time_ >= time) {
        time = *simulated_time_;
    } else {
        take_layer();
        if (time == 0 && region_.contains({})) arrive(narrowed(-corner_));
    }
    simulated_time_.reset();
    const Region with_ring = region_.grown(rules_.longest);
    for (; time < n; ++time) {
        budget_.spend(16 + layer_.size() * rules_.leaps.size() * 4 + outside_->triangles().size() * 16);
        for (const Point at : take_layer()) leap_from(at);
        if (std::ranges::none_of(outside_->triangles(),
                                 [&](const ConeTriangle& triangle) { return triangle.may_meet(with_ring, time); }))
            continue;
        budget_.spend(ring_.size() * 16);
        for (const Point at : ring_) {
            if (outside_->contains(offset_of(at), time)) leap_from(at);
        }
    }
    simulated_time_ = n;
}

Integer CornerZone::count(const Integer& n) const {
    if (rules_.cycle == 0) {
        if (n > drift_range(region_).high) return 0;
        simulate(n);
        return layer_.size();
    }
    Integer total = arrivals_.count(n);
    if (!stayers_) return total;
    const std::vector<Square> staying = *stayers_->squares(n);
    return total + std::ranges::count_if(
                       staying, [&](const Square& square) { return !has_arrived(narrowed(square - corner_), n); });
}

bool CornerZone::contains(const Offset& square, const Integer& n) const {
    const Point at = narrowed(square - corner_);
    if (rules_.cycle != 0) return has_arrived(at, n) || (stayers_ && stayers_->contains(square, n));
    simulate(n);
    return is_in_layer_[cell(at)];
}

CountPart CornerZone::part() const {
    CountPart whole =
        rules_.cycle == 0 ? CountPart{{}, std::max<Integer>(0, *drift_range(region_).high + 1), 1} : arrivals_.part();
    if (stayers_) {
        const CountPart staying = stayers_->parts()[0];
        whole = {{}, std::max(whole.threshold, staying.threshold), lcm(whole.period, staying.period)};
    }
    whole.value = [this](const Integer& n) { return count(n); };
    return whole;
}

}  // namespace leaper
