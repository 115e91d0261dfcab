#include "engines/plane/plane_sums.hpp"

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "leaper/error.hpp"
#include "model/listing.hpp"

namespace leaper {
namespace {

constexpr int max_progressions = 1 << 20;

/// The sum of `value(t)` for t from 0 below `terms`, by Newton's differences.
/// Constraints: the value is a polynomial of degree below `order`.
template <std::size_t order, class Value>
Integer sum_of_polynomial(const Integer& terms, const Value& value) {
    std::array<Integer, order> differences;
    const auto known = static_cast<std::size_t>(std::clamp<Integer>(terms, 0, order).to_int64());
    for (std::size_t t = 0; t < known; ++t) differences[t] = value(t);
    Integer sum, choices = 1;
    for (std::size_t k = 0; k < known; ++k) {
        choices = choices * (terms - k) / (k + 1);
        sum += choices * differences[0];
        for (std::size_t t = 0; t + k + 1 < known; ++t) differences[t] = differences[t + 1] - differences[t];
    }
    return sum;
}

Integer sets_in(const Fan::Cone& cone) { return cone.depths.x * cone.depths.y * cone.area; }

void require_few(const Integer& sets) {
    if (sets <= max_progressions) return;
    throw Refusal(concat("these leaps are so long that their distances repeat only after more than the limit of ",
                         max_progressions, " squares",
                         advice("; try shorter leaps, or a {board} that is small enough to search")));
}

}  // namespace

void PlaneSums::require_few_sets(const Fan& fan) {
    Integer sets;
    for (const Fan::Cone& cone : fan.cones()) sets += sets_in(cone);
    require_few(sets);
}

PlaneSums::PlaneSums(const Fan& fan, const Distances& distances, int gain, const Budget& budget) : gain_(gain) {
    for (const Fan::Cone& cone : fan.cones()) {
        require_few(sets_in(cone) + sets_.size());
        const Offset ends = cone.depths * cone.area, far_a = cone.a * cone.depths.x, far_b = cone.b * cone.depths.y;
        const Region bounds = Region::around({}, 0).including(far_a).including(far_b).including(far_a + far_b);
        for_each_square(bounds, [&](const Offset& offset) {
            budget.spend(8);
            const Integer alpha = cross(offset, cone.b), beta = cross(cone.a, offset);
            if (alpha <= 0 || alpha > ends.x || beta < 0 || beta >= ends.y) return;
            Progression set{offset, distances(offset), alpha > ends.x - cone.area ? cone.a : Offset{},
                            beta >= ends.y - cone.area ? cone.b : Offset{}};
            if (set.second.is_zero()) std::swap(set.first, set.second);
            if (set.moves) most_waste_ = std::max(most_waste_, *set.moves - (alpha + beta) / cone.area);
            if (gain != 0 || set.moves != 0) sets_.push_back(std::move(set));
        });
    }
}

Range PlaneSums::column(const Progression& set, const Integer& i, const Region& box) {
    const Range steps = box.steps_inside(set.origin + set.first * i, set.second);
    return steps.intersect(set.second.is_zero() ? Range{0, 0} : Range{0, {}});
}

template <class Visit>
void PlaneSums::for_each_piece(const Progression& set, const Region& box, const Visit& visit) {
    if (set.second.is_zero() && !box.contains(set.origin)) return;
    if (set.first.is_zero()) return visit(Range{0, 0}, 1);
    // The polygon of i and j, as conditions dot(normal, {i, j}) <= bound.
    const Region room = box.shifted(-set.origin);
    const Offset xs{set.first.x, set.second.x}, ys{set.first.y, set.second.y};
    const std::array<std::pair<Offset, Integer>, 6> sides{{{{-1, 0}, 0},
                                                           {{0, -1}, 0},
                                                           {xs, *room.xs.high},
                                                           {-xs, -*room.xs.low},
                                                           {ys, *room.ys.high},
                                                           {-ys, -*room.ys.low}}};
    std::vector<Integer> breaks;
    for (const auto& [a, a_bound] : sides) {
        for (const auto& [b, b_bound] : sides) {
            const Integer scale = cross(a, b);
            if (scale <= 0) continue;
            const Offset corner{a_bound * b.y - b_bound * a.y, a.x * b_bound - b.x * a_bound};
            if (std::ranges::all_of(sides,
                                    [&](const auto& side) { return dot(side.first, corner) <= side.second * scale; }))
                breaks.insert(breaks.end(), {corner.x / scale, corner.x / scale + 1});
        }
    }
    sort_unique(breaks);
    for (std::size_t i = 1; i < breaks.size(); ++i)
        visit(Range{breaks[i - 1], breaks[i] - 1}, lcm_of_coordinates(set.second));
}

Integer PlaneSums::sum(const Region& offsets, const std::function<Integer(const Offset&)>& weight,
                       const Budget& budget) const {
    Integer total;
    budget.spend(sets_.size() * 4);
    for (const Progression& set : sets_) {
        if (!set.moves || offsets.empty()) continue;
        const auto column_sum = [&](const Integer& i) {
            budget.spend(64);
            const Range js = column(set, i, offsets);
            if (js.empty()) return Integer();
            return sum_of_polynomial<4>(js.size(), [&](std::size_t t) {
                const Integer j = *js.low + t;
                return weight(set.origin + set.first * i + set.second * j) * (*set.moves + (i + j) * gain_);
            });
        };
        for_each_piece(set, offsets, [&](const Range& is, const Integer& period) {
            for (Integer first = *is.low; first <= *is.high && first < *is.low + period; ++first) {
                total += sum_of_polynomial<5>((*is.high - first) / period + 1,
                                              [&](std::size_t t) { return column_sum(first + period * t); });
            }
        });
    }
    return total;
}

/// A column's length is linear in each residue too. If the last of a residue is empty, the one before it is not, unless
/// all are.
PlaneSums::Farthest PlaneSums::farthest(const Region& offsets, const Budget& budget) const {
    Farthest found;
    budget.spend(sets_.size() * 4);
    for (const Progression& set : sets_) {
        if (!set.moves && found.missed) continue;
        for_each_piece(set, offsets, [&](const Range& is, const Integer& period) {
            for (Integer i = *is.low; i <= *is.high; ++i) {
                if (i == *is.low + period * 2) i = std::max(i, *is.high + 1 - period * 2);
                budget.spend(16);
                const Range js = column(set, i, offsets);
                if (js.empty() || (set.moves && *set.moves + i + *js.high <= found.moves)) continue;
                const Offset last = set.origin + set.first * i + set.second * *js.high;
                if (set.moves) found.moves = *set.moves + i + *js.high;
                (set.moves ? found.offset : found.missed.emplace()) = last;
            }
        });
    }
    return found;
}

}  // namespace leaper
