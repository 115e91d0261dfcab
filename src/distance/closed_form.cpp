// Knight, king and wazir on the open plane, recognised by their moves.
#include <algorithm>
#include <functional>

#include "core/text.hpp"
#include "distance/methods.hpp"
#include "math/bisect.hpp"

namespace leaper {
namespace {

Integer king_distance(const Offset& offset) { return span(offset); }
Integer wazir_distance(const Offset& offset) { return abs(offset.x) + abs(offset.y); }

/// Plays each leap that shortens the distance as often as it goes on doing so.
Path descend(const DistanceQuery& query, ClosedForm formula, const Budget& budget) {
    Path path(query.from);
    Offset rest = query.to - query.from;
    for (Integer left = formula(rest); left > 0;) {
        const Offset* best = nullptr;
        Integer best_times;
        for (const Offset& leap : query.leaps->steps()) {
            const auto stays_shortest = [&](const Integer& times) {
                budget.spend(64 + left.bit_length() / 8);
                return formula(rest - leap * times) == left - times;
            };
            if (!stays_shortest(best_times + 1)) continue;
            best = &leap;
            best_times = least_from(best_times + 2, std::not_fn(stays_shortest), left - best_times) - 1;
        }
        path.append(*best, best_times);
        rest -= *best * best_times;
        left -= best_times;
    }
    return path;
}

}  // namespace

Integer knight_distance(const Offset& offset) {
    const Integer x = span(offset), y = std::min(abs(offset.x), abs(offset.y));
    if (x == 1 && y == 0) return 3;
    if (x == 2 && y == 2) return 4;
    const Integer least = std::max((x + 1) / 2, (x + y + 2) / 3);
    return least + (least + x + y) % 2;
}

ClosedForm closed_form_for(const MoveSet& leaps) {
    const auto all_have = [&](int squared_length, int or_squared_length) {
        return std::ranges::all_of(leaps.steps(), [&](const Offset& leap) {
            const Integer length = dot(leap, leap);
            return length == squared_length || length == or_squared_length;
        });
    };
    if (!leaps.only_leaps()) return nullptr;
    if (leaps.size() == 8 && all_have(5, 5)) return knight_distance;
    if (leaps.size() == 8 && all_have(1, 2)) return king_distance;
    return leaps.size() == 4 && all_have(1, 1) ? wazir_distance : nullptr;
}

DistanceAnswer by_closed_form(const DistanceQuery& query, const Budget& budget) {
    const ClosedForm formula = closed_form_for(*query.leaps);
    const Offset offset = query.to - query.from;
    std::string why =
        formula == king_distance ? "Each move changes both coordinates by at most 1, so the distance is max(|x|, |y|)."
        : formula == wazir_distance
            ? "Each move changes one coordinate by 1, so the distance is |x| + |y|."
            : "A knight's move gains at most 2 along an axis and 3 along both, and changes colour. With x >= y >= 0, "
              "the "
              "distance is the least n >= max(x/2, (x+y)/3) with the parity of x+y, except 3 for 1,0 and 4 for 2,2.";
    std::optional<Path> path;
    if (query.question.path) path = descend(query, formula, budget);
    return reached(formula(offset), std::move(path), std::move(why));
}

}  // namespace leaper
