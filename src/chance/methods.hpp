// The methods for random walks. Each is in the file of its name, with what it admits.
#pragma once

#include "graph/state_graph.hpp"
#include "leaper/chance.hpp"
#include "model/mover.hpp"
#include "plan/planner.hpp"

namespace leaper {

struct ChanceQuery : Mover {
    /// Throws InputError for a question that makes no sense.
    ChanceQuery(const ChanceQuestion& asked, const Budget& budget);

    void word_refusal(Attempts& attempts) const {
        attempts.task = question.moves ? "find the chance" : "find the mean";
        attempts.subject = difficulty();
        attempts.next_step = question.moves ? "try fewer moves, or a smaller {board}" : "try a smaller {board}";
    }

    const ChanceQuestion& question;
    /// What each move is drawn from, unless the question is `legal`.
    std::vector<Offset> all_leaps;
};

/// The walk as a graph, with an edge for each draw that does not end it. Node 0 is the start before any move.
class WalkGraph {
public:
    /// With `stops`, the walk goes no further from a target. Both must outlive it.
    WalkGraph(const ChanceQuery& query, bool stops, std::size_t most_nodes, const Budget& budget);

    StateGraph& graph() { return graph_; }
    /// How many equally likely draws there are at a node whose edges are known; at least 1.
    std::size_t draws(StateGraph::Node node) const {
        return std::max<std::size_t>(query_.question.legal ? graph_.successors(node).size() : query_.all_leaps.size(),
                                     1);
    }

private:
    const ChanceQuery& query_;
    StateGraph graph_;
};

/// The numerator times the inverse of the denominator. Throws InputError if it has none.
Integer modulo(const Rational& value, const Integer& modulus);
/// The plain power, if there is no modulus.
Integer power_modulo(const Integer& base, const Integer& exponent, const std::optional<Integer>& modulus);
/// Throws Refusal if the base to that power has too many digits.
void require_short_power(const Integer& base, const Integer& exponent);

template <class Ground>
using ChanceTask = Viewed<ChanceQuery, MoveSet, Ground>;
using ChanceMethod = Method<ChanceQuery, ChanceAnswer>;
extern const ChanceMethod chance_by_route_counts, chance_by_markov_chain, chance_by_lifting;

}  // namespace leaper
