// Reach by the quadtree search, which counts at any one n and proves no formula.
#include "reach/methods.hpp"
#include "search/quadtree_search.hpp"

namespace leaper {
namespace {

class QuadtreeSets : public ReachSets {
public:
    QuadtreeSets(const ReachQuery& query, const Budget& budget) : query_(query), budget_(budget) {
        // A refusal must come now, while the planner can still try another method.
        if (*query.horizon > 0 && query.question.mode == ReachMode::first) count_at(*query.horizon - 1);
        count_at(*query.horizon);
    }

    std::optional<Integer> count(const Integer& n) const override { return count_at(n); }
    bool contains(const Square& square, const Integer& n) const override { return search().contains(square, n); }
    std::vector<CountPart> parts() const override { return {}; }

private:
    /// Each new n leaves blocks behind that no later one needs, so a long b-file starts afresh now and then.
    QuadtreeSearch& search() const {
        if (!search_ || search_->blocks() > first_blocks_ * 4 + (1 << 19)) {
            search_.emplace(guarded_leaps(query_.moves, query_.board), query_.board, query_.from, query_.within,
                            budget_);
        }
        return *search_;
    }

    Integer count_at(const Integer& n) const {
        if (const auto known = counts_.find(n); known != counts_.end()) return known->second;
        const Integer count = search().count(n);
        if (first_blocks_ == 0) first_blocks_ = search_->blocks();
        if (counts_.size() > 1024) counts_.clear();
        return counts_[n] = count;
    }

    ReachQuery query_;
    const Budget& budget_;
    mutable std::optional<QuadtreeSearch> search_;
    mutable std::size_t first_blocks_ = 0;
    mutable HashMap<Integer, Integer> counts_;
};

}  // namespace

PreparedReach by_quadtree_counts(const ReachQuery& query, const Budget& budget) {
    return {{"",
             "Breadth-first search followed every move, in a quadtree that works out each different block of the board "
             "once, and so doubles its stride with each level."},
            std::make_shared<QuadtreeSets>(query, budget)};
}

}  // namespace leaper
