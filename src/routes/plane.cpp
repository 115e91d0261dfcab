// Walks on the open plane: a coefficient of the n-th power of the polynomial that has a term for each leap.
#include <algorithm>
#include <map>

#include "core/hash.hpp"
#include "core/text.hpp"
#include "leaper/error.hpp"
#include "math/hull.hpp"
#include "math/lattice.hpp"
#include "math/powers.hpp"
#include "model/stepping.hpp"
#include "routes/methods.hpp"

namespace leaper {
namespace {

constexpr std::size_t max_slack_work = std::size_t{1} << 24;

}  // namespace

TightEdge tight_edge(const std::vector<Offset>& leaps, const Offset& offset, const Integer& length) {
    const std::vector<Offset> hull = convex_hull(leaps);
    std::optional<TightEdge> best;
    for (std::size_t i = 0; i < hull.size(); ++i) {
        const Offset direction = hull.size() == 1 ? Offset{1, 0} : primitive(hull[(i + 1) % hull.size()] - hull[i]);
        const Integer slack = cross(direction, offset - hull[i] * length);
        if (!best || slack < best->slack) best = {hull[i], direction, slack};
    }
    return *best;
}

CountAnswer count_by_slack(const RoutesQuery& query, const Budget& budget) {
    const TightEdge edge = tight_edge(*query.leaps, query.offset, query.length);
    const Offset target = query.offset - edge.corner * query.length;
    Binomials& binomials = query.binomials;
    std::vector<Integer> on_edge;
    std::vector<Offset> off_edge;
    for (const Offset& leap : *query.leaps) {
        edge.loss(leap) == 0 ? on_edge.push_back(*steps_between(leap - edge.corner, edge.direction))
                             : off_edge.push_back(leap - edge.corner);
    }
    // After k rounds, `detours` counts the sums of k leaps off the edge, and the answer so far is the sum of
    // needed[i] times the coefficient of z^i in the (n - k)-th power of the edge's polynomial.
    HashMap<Offset, Integer> detours{{{}, 1}};
    std::map<Integer, Integer> needed;
    Integer k;
    for (std::size_t work = 0;; ++k) {
        const Integer places = binomials(query.length, k);
        HashMap<Offset, Integer> longer;
        for (const auto& [sum, ways] : detours) {
            if (const auto index = steps_between(target - sum, edge.direction)) needed[*index] += places * ways;
            for (const Offset& leap : off_edge) {
                if (cross(edge.direction, sum + leap) <= edge.slack) longer[sum + leap] += ways;
            }
            budget.spend(off_edge.size() * 16 + 16);
            work += off_edge.size();
            if (work > max_slack_work)
                throw Refusal(concat("the walks have ", brief(edge.slack),
                                     " of slack, which takes more than the limit of ", max_slack_work, " steps"));
        }
        if (longer.empty() || k == query.length) break;
        budget.require_memory(Integer(longer.size()) * (k + 300), "the table of detours");
        detours = std::move(longer);
        for (const auto& [index, weight] : std::exchange(needed, {})) {
            for (const Integer& exponent : on_edge) needed[index - exponent] += binomials.reduced(weight);
        }
    }
    std::vector<Integer> indexes;
    indexes.reserve(needed.size());
    for (const auto& [index, weight] : needed) indexes.push_back(index);
    const std::vector<Integer> coefficients = power_coefficients(on_edge, query.length - k, indexes, binomials, budget);
    Integer count;
    for (std::size_t i = 0; i < indexes.size(); ++i) count += needed[indexes[i]] * coefficients[i];
    return counted_as(count, concat("All but at most ", k, " of the ", counted(query.length, "move"),
                                    " must be leaps on one edge of the leaps' hull. The others are enumerated, and the "
                                    "edge's orders come from binomials or a recurrence."));
}

CountAnswer count_by_recurrence(const RoutesQuery& query, const Budget& budget) {
    // z^(x + width * y) stands for x,y, with a width that lets no other sum of leaps pass for the target.
    const Integer &left = query.leaps->front().x, &right = query.leaps->back().x;
    const Integer width =
        std::max({query.offset.x - left * query.length, right * query.length - query.offset.x, right - left}) + 1;
    std::vector<Integer> exponents;
    for (const Offset& leap : *query.leaps) exponents.push_back(leap.x + width * leap.y);
    return counted_as(power_coefficients(exponents, query.length, {query.offset.x + width * query.offset.y},
                                         query.binomials, budget)[0],
                      "The count is a coefficient of a power of the leaps' polynomial, which Miller's recurrence gives "
                      "without the lower powers.");
}

bool leaps_factor(const std::vector<Offset>& leaps) {
    return (leaps.size() == 3 || (leaps.size() == 4 && leaps[0] + leaps[3] == leaps[1] + leaps[2])) &&
           cross(leaps[1] - leaps[0], leaps[2] - leaps[0]) != 0;
}

CountAnswer count_by_product(const RoutesQuery& query, const Budget& /*budget*/) {
    const std::vector<Offset>& leaps = *query.leaps;
    const auto times =
        Lattice({leaps[1] - leaps[0], leaps[2] - leaps[0]}, true).solve(query.offset - leaps[0] * query.length);
    Integer count;
    if (times)
        count = query.binomials(query.length, (*times)[0]) *
                query.binomials(query.length - (leaps.size() == 3 ? (*times)[0] : 0), (*times)[1]);
    return counted_as(count,
                      "Each leap is the first one, plus or without each of two independent differences. The target "
                      "fixes how often each is added, so the count is a product of two binomials.");
}

}  // namespace leaper
