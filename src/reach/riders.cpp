// Reach for rides that no wall ends. The counts are finite until the piece first stands on a line that is clear for
// ever.
#include <algorithm>

#include "attack/rays.hpp"
#include "core/text.hpp"
#include "distance/plane.hpp"
#include "leaper/error.hpp"
#include "reach/methods.hpp"
#include "search/tile_search.hpp"

namespace leaper {
namespace {

constexpr int max_ride_colours = 1 << 20;

struct Escape {
    /// It holds all that the piece reaches up to then.
    Region window;
    /// The fewest moves to a square with an endless ride; no value if there is none within the horizon.
    std::optional<Integer> moves{};
    bool is_plain = true;
};

/// No value if a move leaves the window, which is then enlarged.
std::optional<Escape> find_escape(const ReachQuery& query, Region& window, const Budget& budget) {
    TileSearch search(query.moves, query.board, window, query.from, Revisit::never, budget);
    while (query.horizon != search.depth()) {
        Region needed = window;
        std::optional<Escape> escape;
        for (const Square& square : search.grid().squares(search.layer())) {
            budget.spend(query.moves.size() * 32);
            for (const Ray& ray : scan_rays(query.moves, query.board, square, budget)) {
                if (ray.last) needed = needed.including(square + ray.step * *ray.last);
                if (!ray.last) escape = {window, search.depth(), ray.first == 1};
                if (escape && escape->is_plain) return escape;
            }
        }
        if (escape) return escape;
        if (needed != window) {
            window = needed.grown(std::min(needed.xs.size(), needed.ys.size()) / 2 + 8).intersect(query.board.region());
            return std::nullopt;
        }
        if (!search.advance()) break;
    }
    return Escape{window};
}

/// The largest distance on the open plane, for rides that all go both ways; no value if there is no largest.
/// A square far from every line through a few leaps is as distant as any of its colour, modulo the rides' lattices.
/// Every shorter distance then also has a path that starts with a ride, and so infinitely many squares.
std::optional<Integer> plane_diameter(const MoveSet& moves, const Budget& budget) {
    std::vector<Offset> rides;
    Integer longest = moves.longest_step(), modulus = 1;
    for (const Move& move : moves) {
        if (move.range) {
            longest = std::max(longest, span(move.step) * *move.range);
        } else if (moves.size() == 1) {
            return 1;
        } else if (std::ranges::find(moves, Move{-move.step, std::nullopt}) == moves.end()) {
            throw Refusal(
                "past its first endless ride, it counts the squares at one distance only for rides that go both ways");
        } else {
            rides.push_back(move.step);
        }
    }
    const auto is_across = [&](const Offset& step) { return cross(step, rides[0]) != 0; };
    const bool has_two_lines = std::ranges::any_of(rides, is_across);
    if (!has_two_lines && std::ranges::any_of(moves.steps(), is_across)) return std::nullopt;
    for (const Offset& one : rides) {
        for (const Offset& other : rides)
            modulus = lcm(modulus, cross(one, other) != 0 ? cross(one, other) : gcd(one.x, one.y));
    }
    if (modulus * modulus > max_ride_colours)
        throw Refusal(concat("its rides make more than the limit of ", max_ride_colours, " colours"));
    const Integer far = (longest + 1) * (longest + 1) * (modulus * modulus + 4) * 4;
    Integer diameter;
    for (Integer i = 0; i < modulus; ++i) {
        for (Integer j = 0; j < (has_two_lines ? modulus : 1); ++j) {
            const Offset generic = has_two_lines ? Offset{i + modulus * far, j + modulus * far * far}
                                                 : primitive(rides[0]) * (i + modulus * far);
            if (const auto tally = solve_on_plane(moves, generic, budget)) diameter = std::max(diameter, total(*tally));
        }
    }
    return diameter;
}

class RiderSets : public ReachSets {
public:
    RiderSets(const ReachQuery& query, Escape escape, const Budget& budget)
        : query_(query), early_(query), escape_(std::move(escape)), budget_(budget) {
        early_.horizon = escape_.moves;
        finite_ = layers_in(early_, escape_.window, budget).sets;
        if (!query.horizon)
            throw Refusal(concat("the count is infinite at n = ", *escape_.moves + 1,
                                 ", so it has no formula; try a finite --board"));
        if (*query.horizon <= *escape_.moves + 1) return;
        const bool first = query.question.mode == ReachMode::first;
        if (first ? !query.board.is_open_plane() : !query.within && !escape_.is_plain) {
            throw Refusal(concat("the count is infinite at n = ", *escape_.moves + 1,
                                 ", and later ones are known only for --within, or on the open plane"));
        }
        if (first) diameter_ = plane_diameter(query.moves, budget);
    }

    bool knows_first() const override { return true; }
    std::optional<Integer> count(const Integer& n) const override {
        if (n > *escape_.moves) return diameter_ && n > *diameter_ ? std::optional<Integer>(0) : std::nullopt;
        return *finite_->count(n) - (is_difference(n) ? *finite_->count(n - 1) : 0);
    }
    bool contains(const Square& square, const Integer& n) const override {
        return reaches_by_distance(query_.question, n, square, budget_).yes;
    }
    std::optional<std::vector<Square>> squares(const Integer& n) const override {
        std::vector<Square> all = *finite_->squares(n);
        if (is_difference(n))
            std::erase_if(all, [&](const Square& square) { return finite_->contains(square, n - 1); });
        return all;
    }
    std::vector<CountPart> parts() const override { return {}; }

private:
    bool is_difference(const Integer& n) const { return query_.question.mode == ReachMode::first && n > 0; }

    ReachQuery query_;
    ReachQuery early_;
    Escape escape_;
    const Budget& budget_;
    std::shared_ptr<const ReachSets> finite_;
    std::optional<Integer> diameter_;
};

}  // namespace

PreparedReach by_endless_rides(const ReachQuery& query, const Budget& budget) {
    std::optional<Escape> escape;
    for (Region window = Region::around(query.from, 0); !escape;) escape = find_escape(query, window, budget);
    if (!escape->moves) return layers_in(query, escape->window, budget);
    return {{"", concat("After ", counted(*escape->moves, "move"),
                        " the piece can start a ride that never ends. From then on it reaches infinitely many squares",
                        query.question.mode == ReachMode::first ? ", up to the largest distance that any square has."
                                                                : ".")},
            std::make_shared<RiderSets>(query, *escape, budget)};
}

}  // namespace leaper
