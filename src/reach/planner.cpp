#include "core/planner.hpp"

#include "model/stepping.hpp"
#include "oracle/oracle.hpp"
#include "reach/methods.hpp"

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

constexpr std::array<Method<ReachQuery, PreparedReach>, 6> methods{{
    {"search", "", [](Query q) { return few_long_leaps(q, 200) && window_is_small(q); }, by_tile_layers},
    {"sparse-search", "", [](Query q) { return few_long_leaps(q, 24) && q.moves.only_leaps() && q.moves.size() <= 8; },
     by_sparse_layers},
    {"cones", "a leaper on the open plane",
     [](Query q) { return q.board.is_open_plane() && q.leaps && !q.leaps->empty(); }, by_cones},
    {"search", "a finite board, or a limited number of moves of limited length",
     [](Query q) { return reach_window(q).bounded(); }, by_tile_layers},
    {"sparse-search", "rides that end", [](Query q) { return moves_are_finite(q.moves, q.board); }, by_sparse_layers},
    {oracle_name, "a number of moves", [](Query q) { return q.horizon.has_value(); }, by_oracle},
}};

}  // namespace

ReachQuery::ReachQuery(const ReachQuestion& asked, std::optional<Integer> largest_n)
    : question(asked),
      board(asked.board),
      from(asked.from),
      within(asked.mode != ReachMode::exactly),
      horizon(std::move(largest_n)),
      moves(fitted(asked.piece.quiet(), board)),
      leaps(as_leaps(moves, board)) {}

std::vector<Offset> ReachQuery::steps() const {
    std::vector<Offset> all = leaps->steps();
    if (within) all.insert(all.begin(), Offset{});
    return all;
}

PreparedReach plan_reach(const ReachQuery& query, std::string_view method, const Budget& budget) {
    query.board.require_start(query.from);
    return run_plan(methods, query, method, budget);
}

std::vector<std::string> reach_methods() { return method_names(methods); }

}  // namespace leaper
