#include "engines/plane/corner_zone.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "engines/plane/box_delays.hpp"
#include "leaper/error.hpp"
#include "math/hull.hpp"

namespace leaper {
namespace {

constexpr std::int64_t max_zone_work = std::int64_t{1} << 33;

/// A corner with a zone of some side, mirrored so that the board's squares have no negative coordinate.
class Quarter {
public:
    Quarter(const Leaps& leaps, Offset signs, std::int64_t side, const Budget& budget)
        : leaps_(leaps),
          signs_(std::move(signs)),
          side_(side),
          reach_(side + leaps.longest_step().to_int64()),
          budget_(budget),
          onward_(box(signs_)) {
        for (std::int64_t x = 0; x < reach_; ++x) {
            for (std::int64_t y = 0; y < reach_; ++y) (is_in_zone({x, y}) ? zone_ : rim_).push_back({x, y});
        }
    }

    /// Then no two squares outside the zone are hindered.
    bool has_a_free_rim() { return are_free(rim_); }
    /// Then no square of the zone is hindered on its way out of it.
    bool has_a_free_zone() { return are_free(zone_); }

    /// Constraints: it has a free rim.
    ZoneSurvey survey() {
        ZoneSurvey zone{{1, 1}};
        BoxDelays back = box(-signs_);
        for (const Point from : zone_) {
            ZoneSurvey::Start start{widened(from), {{}}, !is_free(from)};
            if (start.is_hindered) start.gates = gates_of(from);
            const auto [finite, misses_a_square] = onward_.farthest_below(side_);
            if (!misses_a_square) start.farthest = finite;
            zone.longest = std::max<Integer>(zone.longest, finite);
            for (const Point to : onward_.delayed()) {
                if (is_in_zone(to) && reaches(to)) zone.extra += onward_.delay_of(to);
                zone.loses_squares |= is_on_rim(to) && !reaches(to);
            }
            back.start_at(from);
            if (is_first_of_a_pocket(from, back)) ++zone.pockets;
            zone.starts.push_back(std::move(start));
        }
        for (ZoneSurvey::Start& start : zone.starts) start.is_hindered |= zone.loses_squares;
        return zone;
    }

private:
    BoxDelays box(const Offset& signs) const { return {leaps_, signs, 4 * reach_ - 2 * side_, reach_, budget_}; }
    bool is_in_zone(Point square) const { return std::max(square.x, square.y) < side_; }
    bool is_on_rim(Point square) const { return !is_in_zone(square) && std::max(square.x, square.y) < reach_; }
    bool reaches(Point square) const { return onward_.moves_to(square) < BoxDelays::no_path; }

    /// It makes that square the start of `onward_`.
    bool is_free(Point from) {
        onward_.start_at(from);
        return std::ranges::none_of(onward_.delayed(), [&](Point to) { return is_on_rim(to); });
    }
    bool are_free(const std::vector<Point>& starts) {
        return std::ranges::all_of(starts, [&](Point from) { return is_free(from); });
    }

    /// The squares of the rim that it reaches, less those to which the way through another is as short.
    std::vector<Gate> gates_of(Point from) const {
        std::vector<Point> nearest_first, kept;
        std::ranges::copy_if(rim_, std::back_inserter(nearest_first), [&](Point to) { return reaches(to); });
        std::ranges::stable_sort(nearest_first, {}, [&](Point to) { return onward_.moves_to(to); });
        std::vector<Gate> gates;
        for (const Point to : nearest_first) {
            budget_.spend(16 + kept.size());
            const auto leads_there = [&](Point gate) {
                return onward_.moves_to(gate) + onward_.on_plane(to - gate) <= onward_.moves_to(to);
            };
            if (std::ranges::any_of(kept, leads_there)) continue;
            kept.push_back(to);
            gates.push_back({widened(to - from), onward_.moves_to(to)});
        }
        return gates;
    }

    bool is_first_of_a_pocket(Point square, const BoxDelays& back) const {
        const auto is_joined = [&](Point other) { return reaches(other) && back.moves_to(other) < BoxDelays::no_path; };
        if (std::ranges::any_of(rim_, is_joined)) return false;
        budget_.spend(zone_.size());
        return *std::ranges::find_if(zone_, is_joined) == square;
    }

    const Leaps& leaps_;
    Offset signs_;
    std::int64_t side_;
    /// The side of the zone and its rim, which is one leap deep.
    std::int64_t reach_;
    const Budget& budget_;
    BoxDelays onward_;
    std::vector<Point> zone_;
    std::vector<Point> rim_;
};

/// Such a piece leaves each corner at full speed, so a zone that is large enough hinders no path out of it.
bool has_a_fastest_leap_in_each_quarter(const Leaps& leaps, const std::array<ZoneSurvey, 4>& zones) {
    const std::vector<Offset> fastest = convex_hull(leaps.steps());
    return std::ranges::all_of(zones, [&](const ZoneSurvey& zone) {
        return std::ranges::any_of(
            fastest, [&](const Offset& leap) { return leap.x * zone.signs.x > 0 && leap.y * zone.signs.y > 0; });
    });
}

ZoneSurvey zone_mirrored_by(ZoneSurvey zone, const Offset& signs) {
    zone.signs = mirrored_by(zone.signs, signs);
    for (ZoneSurvey::Start& start : zone.starts) {
        start.square = mirrored_by(start.square, signs);
        for (Gate& gate : start.gates) gate.offset = mirrored_by(gate.offset, signs);
    }
    return zone;
}

}  // namespace

CornerZones::CornerZones(const Leaps& leaps, const Budget& budget) {
    const auto quarter = [&](const ZoneSurvey& zone) {
        // Each start looks for delays in the four corners of its box, and for the farthest square of the zone.
        const Integer& leap = leaps.longest_step();
        if (pow(side + leap, 2) * (leap * leap * 16 * leaps.steps().size() + side * side) > max_zone_work) {
            throw Refusal(concat(
                "these leaps are so long that searching the board's corners takes more than the limit of ",
                max_zone_work, " steps", advice("; try shorter leaps, or a {board} that is small enough to search")));
        }
        return Quarter(leaps, zone.signs, side.to_int64(), budget);
    };
    // Hindered starts need tables of their own, which take longer to make than a larger zone does to search.
    const bool frees_the_zones = has_a_fastest_leap_in_each_quarter(leaps, all);
    const auto first_like = [&](const ZoneSurvey& zone) -> const ZoneSurvey& {
        return *std::ranges::find_if(all, [&](const ZoneSurvey& other) {
            return leaps_mirrored_by(leaps, other.signs) == leaps_mirrored_by(leaps, zone.signs);
        });
    };
    const auto is_large_enough = [&](const ZoneSurvey& zone) {
        if (&first_like(zone) != &zone) return true;
        Quarter own = quarter(zone);
        return (!frees_the_zones || own.has_a_free_zone()) && own.has_a_free_rim();
    };
    while (!std::ranges::all_of(all, is_large_enough)) side += side / 4 + 1;
    for (ZoneSurvey& zone : all) {
        const ZoneSurvey& alike = first_like(zone);
        zone = &alike == &zone ? zone_mirrored_by(quarter(zone).survey(), zone.signs)
                               : zone_mirrored_by(alike, mirrored_by(alike.signs, zone.signs));
    }
}

}  // namespace leaper
