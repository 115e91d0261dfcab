// Cheapest paths on the state graph, for any piece on any board. A state also says how many limited moves were made.
#include "cost/methods.hpp"
#include "graph/cheapest.hpp"
#include "model/regions.hpp"

namespace leaper {
namespace {

using AnyCosts = CostTask<MoveSet, Board>;

bool has_moves_to_list(const AnyCosts& task) {
    return moves_are_finite(task.moves, task.board, Direction::forward) && task.query.from.is_listable();
}

Result<CostResult> search_by_cost(const AnyCosts& task, const Budget& budget) {
    const CostQuery& query = task.query;
    const Tariff& tariff = query.tariff;
    const auto& longest = task.moves.longest_move();
    if (longest && !task.moves.empty() && UnwrappedBoard::admits(task.board) &&
        span(offsets_between(query.from.bounds(), query.to).clamp({})) > *longest * StateGraph::max_nodes)
        return too_large("the ends are too far apart to search square by square");
    tariff.tallies();
    // The lowest bit of a state is the piece's own, and the rest is the tally.
    const auto edges = [&](const StateGraph&, const Vertex& from, std::vector<Vertex>& ends) {
        for (Square& end :
             neighbours(task.moves, task.board, from.square, Direction::forward, budget, from.state % 2)) {
            if (const auto tally = tariff.tally_after(from.state / 2, tariff.of(end - from.square)))
                ends.push_back({std::move(end), static_cast<PieceState>(*tally * 2)});
        }
    };
    const auto weight = [&](const Vertex& from, const Vertex& to) {
        return tariff.of(to.square - from.square).price +
               (query.question.terrain ? query.question.terrain->at(to.square) : 0);
    };
    StateGraph graph(edges, StateGraph::Keep::nodes, budget);
    for (Square& start : query.from.free_squares(task.board, budget))
        graph.add({std::move(start), first_state(task.board)});
    CheapestPaths search(graph);
    CostResult result{{{"", cheapest_first}}};
    std::vector<Integer> values = query.wants_field ? bare_costs(task.board, budget) : std::vector<Integer>();
    for (StateGraph::Node node = 0; (node = search.next(weight)) != StateGraph::none;) {
        const Square& square = graph.vertex(node).square;
        if (query.wants_field) {
            Integer& value = values[static_cast<std::size_t>(
                dot(square - lowest_corner(query.to), {1, query.to.xs.size()}).to_int64())];
            if (value < 0) value = search.total(node);
        } else if (query.to.contains(square)) {
            result.cost = search.total(node);
            result.path = Path::through(search.trail(node)).reversed();
            return result;
        }
    }
    if (query.wants_field) result.field = field_of(task.board, std::move(values));
    if (!query.wants_field) result.explanation = target_not_reached;
    return result;
}

}  // namespace

constinit const CostMethod cost_by_dijkstra =
    CostMethod::of<search_by_cost, has_moves_to_list>("dijkstra", "rides that end, and finitely many starts");

}  // namespace leaper
