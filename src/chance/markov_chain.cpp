// The chances after some moves, as whole weights on the state graph over a power of one denominator.
#include "chance/methods.hpp"
#include "graph/matrix_powers.hpp"
#include "graph/passes.hpp"

namespace leaper {
namespace {

class ChanceSpread {
public:
    using Node = StateGraph::Node;

    ChanceSpread(const ChanceQuery& query, std::optional<Integer> modulus, const Budget& budget)
        : walk_(query, false, StateGraph::max_nodes, budget), modulus_(std::move(modulus)), budget_(budget) {
        StateGraph& graph = walk_.graph();
        while (graph.depth() < *query.question.moves && graph.advance()) budget.spend();
        for (Node node = 0; node < graph.first_of_layer(); ++node) denominator_ = lcm(denominator_, walk_.draws(node));
        for (Node node = 0; node < graph.first_of_layer(); ++node) shares_.push_back(denominator_ / walk_.draws(node));
        // The fraction in lowest terms may still have a remainder, so it is then found exactly.
        if (modulus_ && (*modulus_ == 1 || gcd(denominator_, *modulus_) != 1)) modulus_.reset();
        ends_.push_back({0, 1});
    }

    void make_moves(const Integer& moves) {
        const StateGraph& graph = walk_.graph();
        if (!modulus_) require_short_power(denominator_, made_ + moves);
        made_ += moves;
        if (pow(Integer(graph.size()), 3) * moves.bit_length() < moves * graph.edge_count()) {
            MatrixPowers::Row row(graph.size());
            for (auto& [node, weight] : std::exchange(ends_, {})) row[node] = std::move(weight);
            const auto share = [&](Node from, Node /*to*/) { return shares_[from]; };
            row = MatrixPowers::of(graph, share, modulus_, budget_).times_power(std::move(row), moves);
            for (Node node = 0; node < graph.size(); ++node) ends_.push_back({node, std::move(row[node])});
            return;
        }
        WalkFront<Weighing> front(graph, {*this});
        for (auto& [node, weight] : std::exchange(ends_, {})) front.ends.push_back({node, std::move(weight)});
        for (Integer left = moves; left > 0 && !front.ends.empty(); --left) front.advance();
        for (auto& [node, weight] : front.ends) ends_.emplace_back(node, std::move(weight));
    }

    Rational chance_in(const Region& squares) {
        Integer weight;
        for (const auto& [node, own] : ends_) weight += squares.contains(walk_.graph().vertex(node).square) ? own : 0;
        return {weight, total_weight()};
    }

    std::vector<std::pair<Square, Rational>> all() {
        std::vector<std::pair<Square, Rational>> found;
        const Integer total = total_weight();
        for (const auto& [node, weight] : ends_) {
            budget_.spend(16 + total.bit_length());
            if (weight != 0) found.emplace_back(walk_.graph().vertex(node).square, Rational(weight, total));
        }
        return found;
    }

private:
    struct Weighing {
        using Value = Integer;
        void leave(Integer& weight, Node node) const {
            weight *= spread.shares_[node];
            if (spread.modulus_) weight %= *spread.modulus_;
            spread.budget_.spend((spread.walk_.draws(node) + 1) * (2 + weight.bit_length() / 128));
        }
        static void carry(Integer& sum, const Integer& weight, Node /*from*/, Node /*to*/) { sum += weight; }

        const ChanceSpread& spread;
    };

    Integer total_weight() const { return power_modulo(denominator_, made_, modulus_); }

    WalkGraph walk_;
    std::optional<Integer> modulus_;
    const Budget& budget_;
    /// A multiple of each node's number of draws, and what one draw there is of it.
    Integer denominator_ = 1;
    std::vector<Integer> shares_;
    Integer made_;
    std::vector<std::pair<Node, Integer>> ends_;
};

bool has_a_number_of_moves(const ChanceTask<Board>& task) {
    return task.query.question.moves && moves_are_finite(task.moves, task.board, Direction::forward);
}

ChanceAnswer spread_the_chances(const ChanceTask<Board>& task, const Budget& budget) {
    const ChanceQuestion& asked = task.query.question;
    ChanceSpread spread(task.query, asked.modulus, budget);
    ChanceAnswer answer{{"", "Move by move, each square's chance was shared equally among the draws there."}, 0};
    if (asked.to) {
        spread.make_moves(*asked.moves);
        answer.value = spread.chance_in(*asked.to);
    } else if (*asked.moves > 0) {
        spread.make_moves(*asked.moves - 1);
        const Rational before = spread.chance_in({});
        spread.make_moves(1);
        answer.value = before - spread.chance_in({});
    }
    return answer;
}

}  // namespace

std::vector<std::pair<Square, Rational>> chances(const ChanceQuestion& question, const Budget& budget) {
    const ChanceQuery query(question, budget);
    if (!question.moves) throw InputError(advice("the chances need a number of moves; write {moves N}"));
    if (!moves_are_finite(query.moves, query.board, Direction::forward))
        throw Refusal(advice("the piece has infinitely many moves to draw from; write a finite {board}"));
    ChanceSpread spread(query, std::nullopt, budget);
    spread.make_moves(*question.moves);
    return spread.all();
}

constinit const ChanceMethod chance_by_markov_chain = ChanceMethod::of<spread_the_chances, has_a_number_of_moves>(
    "markov-chain", "a number of moves, and rides that end");

}  // namespace leaper
