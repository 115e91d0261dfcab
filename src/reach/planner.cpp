#include "core/planner.hpp"

#include "distance/strip_field.hpp"
#include "model/stepping.hpp"
#include "oracle/oracle.hpp"
#include "reach/methods.hpp"
#include "search/quadtree_search.hpp"

namespace leaper {
namespace {

using Query = const ReachQuery&;

class OracleSets : public ReachSets {
public:
    OracleSets(const ReachQuestion& question, const Budget& budget) : question_(question), budget_(budget) {}

    bool knows_first() const override { return true; }
    std::optional<Integer> count(const Integer& n) const override { return at(n).size(); }
    bool contains(const Square& square, const Integer& n) const override { return at(n).contains(square); }
    std::optional<std::vector<Square>> squares(const Integer& n) const override {
        const std::set<Square>& all = at(n);
        return std::vector(all.begin(), all.end());
    }
    std::vector<CountPart> parts() const override { return {}; }

private:
    const std::set<Square>& at(const Integer& n) const {
        if (!spread_ || n < made_) {
            spread_.emplace(question_, budget_);
            made_ = 0;
        }
        for (; made_ < n; ++made_) spread_->advance();
        return spread_->squares();
    }

    const ReachQuestion& question_;
    const Budget& budget_;
    mutable std::optional<oracle::Spread> spread_;
    mutable Integer made_;
};

PreparedReach by_oracle(Query query, const Budget& budget) {
    return {{"", "Brute force played every move from every square."},
            std::make_shared<OracleSets>(query.question, budget)};
}

/// A table for long leaps costs more than following a few of them.
bool few_long_leaps(Query q, int most_moves) {
    return q.horizon && *q.horizon <= most_moves && q.moves.longest_step() > 8;
}
bool window_is_small(Query q) {
    const Region window = reach_window(q);
    return window.bounded() && window.area() <= 1 << 22;
}
bool search_is_best(Query q) { return window_is_small(q) && (!q.board.is_open_plane() || few_long_leaps(q, 200)); }
/// The quadtree is slower where no two blocks are alike.
bool search_is_affordable(Query q) {
    const Region window = reach_window(q);
    const Integer cheap = q.within || q.moves.reversible() ? 1 << 26 : 1 << 22;
    return window.bounded() && window.area() <= cheap * (q.board.tile() ? 8 : 1) + q.board.obstacles().size() * 4096;
}

/// Whether earliest times, in one or two phases, tell everything.
bool has_earliest_times(Query q) { return !q.moves.empty() && has_guarded_leaps(q.moves, q.board) && q.phases({}); }
bool is_strip(Query q) { return StripField::breadth(q.board.region()) && has_earliest_times(q); }
bool is_thin(Query q) { return StripField::breadth(q.board.region()).value_or(65) <= 64; }
bool is_endless_strip(Query q) {
    return !q.within && q.moves.longest_move() > 0 && StripField::breadth(q.board.region()) &&
           !q.board.region().bounded();
}
bool is_foldable(Query q) {
    return !StripField::breadth(q.board.region()) && q.moves.longest_move().value_or(1000) < 1000 &&
           has_earliest_times(q);
}
/// Clipping is quicker unless the start is in a corner.
bool fold_is_best(Query q) {
    const Region walls = q.board.region().shifted(-q.from);
    const auto is_near = [](const Range& range) { return abs(range.low.value_or(range.high.value_or(1000))) <= 32; };
    return (q.board.has_obstacles() || (is_near(walls.xs) && is_near(walls.ys))) && is_foldable(q);
}

bool suits_quadtree(Query q) { return q.horizon && QuadtreeSearch::can_follow(q.moves, q.board); }
/// Clipping searches each corner square by square, which is slower for all but the shortest leaps.
bool quadtree_is_best(Query q) {
    return has_corners(q.board.region()) && q.moves.longest_move() > 1 && walls_are_far_apart(q) && suits_quadtree(q);
}

constexpr std::array<Method<ReachQuery, PreparedReach>, 17> methods{{
    {"search", "", search_is_best, by_tile_layers},
    {"sparse-search", "", [](Query q) { return few_long_leaps(q, 24) && q.moves.only_leaps() && q.moves.size() <= 8; },
     by_sparse_layers},
    {"cones", "a leaper on the open plane",
     [](Query q) { return q.board.is_open_plane() && q.leaps && !q.leaps->empty(); }, by_cones},
    {"rides", "a ride that no wall ends", [](Query q) { return !moves_are_finite(q.moves, q.board); },
     by_endless_rides},
    {"strip", "", [](Query q) { return is_thin(q) && is_strip(q); }, by_strip_field},
    {"pumping", "", [](Query q) { return is_thin(q) && is_endless_strip(q) && q.moves.longest_move() <= 8; },
     by_pumping},
    {"fold", "", fold_is_best, by_fold},
    {"quadtree", "", quadtree_is_best, by_quadtree_counts},
    {"clipped-cones", "a small leaper on a large, empty board", walls_are_far_apart, by_clipped_cones},
    {"strip", "a board that is finite one way and short moves, and for exactly n one to make and take back", is_strip,
     by_strip_field},
    {"fold", "a board that is infinite both ways and short moves, and for exactly n one to make and take back",
     is_foldable, by_fold},
    {"pumping", "exactly n moves of limited length, on an endless strip", is_endless_strip, by_pumping},
    {"search", "", search_is_affordable, by_tile_layers},
    {"quadtree", "a number of moves, each of at most 128 squares and no hop", suits_quadtree, by_quadtree_counts},
    {"search", "a finite board, or a limited number of moves of limited length",
     [](Query q) { return reach_window(q).bounded(); }, by_tile_layers},
    {"sparse-search", "rides that end", [](Query q) { return moves_are_finite(q.moves, q.board); }, by_sparse_layers},
    {oracle_name, "a number of moves", [](Query q) { return q.horizon.has_value(); }, by_oracle},
}};

/// The board without the walls and obstacles that are out of reach.
Board relevant_part(const ReachQuestion& question, const std::optional<Integer>& horizon) {
    const Board& board = question.board;
    if (board.is_open_plane() || board.tile()) return board;
    const auto& longest = question.piece.quiet().longest_move();
    if (!longest || !horizon) return board;
    const Region window = Region::around(question.from, *longest * *horizon);
    Region region = board.region();
    for (const auto axis : {&Region::xs, &Region::ys}) {
        const Range inside = (window.*axis).intersect(region.*axis);
        if (inside.low == (window.*axis).low) (region.*axis).low.reset();
        if (inside.high == (window.*axis).high) (region.*axis).high.reset();
    }
    if (region == board.region() &&
        (!board.has_obstacles() || board.obstacle_bounds().intersect(window) == board.obstacle_bounds()))
        return board;
    SquareList obstacles;
    for (const Square& obstacle : board.obstacles()) {
        if (window.contains(obstacle)) obstacles.push_back(obstacle);
    }
    return {region, std::move(obstacles)};
}

}  // namespace

ReachQuery::ReachQuery(const ReachQuestion& asked, std::optional<Integer> largest_n)
    : question(asked),
      board(relevant_part(asked, largest_n)),
      from(asked.from),
      within(asked.mode != ReachMode::exactly),
      horizon(std::move(largest_n)),
      moves(fitted(asked.piece.quiet(), board)),
      leaps(as_leaps(moves, board)) {}

std::optional<int> ReachQuery::phases(const Budget& budget) const {
    if (within) return 1;
    const std::vector<Square> exits = neighbours(moves, board, from, Direction::forward, budget);
    const auto is_exit = [&](const Square& square) { return std::ranges::binary_search(exits, square); };
    return std::ranges::any_of(neighbours(moves, board, from, Direction::backward, budget), is_exit) ? std::optional(2)
                                                                                                     : std::nullopt;
}

std::vector<Offset> ReachQuery::steps() const {
    std::vector<Offset> all = leaps->steps();
    if (within) all.insert(all.begin(), Offset{});
    return all;
}

PreparedReach plan_reach(const ReachQuery& query, std::string_view method, const Budget& budget) {
    query.question.board.require_start(query.from);
    return run_plan(methods, query, method, budget);
}

std::vector<std::string> reach_methods() { return method_names(methods); }

}  // namespace leaper
