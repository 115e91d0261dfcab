#include "engines/plane/box_delays.hpp"

#include <algorithm>
#include <queue>

#include "engines/plane/plane_metric.hpp"
#include "model/listing.hpp"

namespace leaper {

std::vector<Point> leaps_mirrored_by(const Leaps& leaps, const Offset& signs) {
    std::vector<Point> steps;
    for (const Offset& leap : leaps.steps()) steps.push_back(narrowed(mirrored_by(leap, signs)));
    sort_unique(steps);
    return steps;
}

BoxDelays::BoxDelays(const Leaps& leaps, const Offset& signs, std::int64_t side, std::int64_t start_side,
                     const Budget& budget)
    : leaps_(leaps_mirrored_by(leaps, signs)),
      longest_leap_(leaps.longest_step().to_int64()),
      side_(side),
      start_side_(start_side),
      budget_(budget),
      delays_(static_cast<std::size_t>(side * side)) {
    const ConeTable& table = PlaneMetric::of(leaps).table();
    for (std::int64_t x = -start_side; x < side; ++x) {
        for (std::int64_t y = -start_side; y < side; ++y) {
            budget.spend(32);
            const auto moves = table.cost(mirrored_by({x, y}, signs), budget);
            plane_.push_back(moves ? static_cast<std::int32_t>(moves->to_int64()) : no_path);
        }
    }
}

void BoxDelays::start_at(Point from) {
    for (const Point square : delayed_) delays_[index_of(square)] = 0;
    delayed_.clear();
    from_ = from;
    // The first delayed square of a shortest path is within a leap of a corner.
    const auto near_a_wall = [&](std::int64_t i) { return i < longest_leap_ ? i : side_ - longest_leap_ * 2 + i; };
    budget_.spend(static_cast<std::uint64_t>(longest_leap_ * longest_leap_) * 4 * leaps_.size());
    for (std::int64_t i = 0; i < longest_leap_ * 2; ++i) {
        for (std::int64_t j = 0; j < longest_leap_ * 2; ++j) mark_if_delayed({near_a_wall(i), near_a_wall(j)});
    }
    for (std::size_t next = 0; next < delayed_.size(); ++next) {  // NOLINT(modernize-loop-convert): the list grows.
        budget_.spend(leaps_.size() * 8);
        const Point square = delayed_[next];
        for (const Point leap : leaps_) {
            if (contains(square + leap) && on_plane(square + leap - from) > on_plane(square - from))
                mark_if_delayed(square + leap);
        }
    }
    measure_delays();
}

/// It is delayed unless a leap lands on it from a square that is one move nearer and is not delayed.
void BoxDelays::mark_if_delayed(Point square) {
    const std::int32_t moves = moves_to(square);
    if (moves == 0 || moves >= no_path) return;
    if (std::ranges::any_of(leaps_,
                            [&](Point leap) { return contains(square - leap) && moves_to(square - leap) < moves; }))
        return;
    delays_[index_of(square)] = no_path;
    delayed_.push_back(square);
}

/// Dijkstra's search of the delayed squares, which it enters from the others.
void BoxDelays::measure_delays() {
    using Arrival = std::pair<std::int32_t, Point>;
    std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> queue;
    const auto improve = [&](Point square, std::int32_t moves) {
        if (moves >= std::min(moves_to(square), no_path)) return;
        delays_[index_of(square)] = moves - on_plane(square - from_);
        queue.emplace(moves, square);
    };
    for (const Point square : delayed_) {
        std::int32_t fewest = no_path;
        for (const Point leap : leaps_)
            fewest = contains(square - leap) ? std::min(fewest, moves_to(square - leap)) : fewest;
        improve(square, fewest + 1);
    }
    while (!queue.empty()) {
        const auto [moves, square] = queue.top();
        queue.pop();
        budget_.spend(32);
        if (moves != moves_to(square)) continue;
        for (const Point leap : leaps_) {
            if (contains(square + leap)) improve(square + leap, moves + 1);
        }
    }
}

BoxDelays::Farthest BoxDelays::farthest_below(std::int64_t side) const {
    budget_.spend(static_cast<std::uint64_t>(side * side));
    std::int32_t most = 0, finite = 0;
    for (std::int64_t x = 0; x < side; ++x) {
        const std::size_t column = index_of({x, 0}), plane_column = plane_index_of(Point{x, 0} - from_);
        for (std::size_t y = 0; y < static_cast<std::size_t>(side); ++y) {
            const std::int32_t moves = plane_[plane_column + y] + delays_[column + y];
            most = std::max(most, moves);
            finite = std::max(finite, moves < no_path ? moves : 0);
        }
    }
    return {finite, most >= no_path};
}

}  // namespace leaper
