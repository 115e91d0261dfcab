// Which method follows a random walk, and what they share.
#include "plan/planner.hpp"

#include "chance/methods.hpp"
#include "core/power.hpp"
#include "math/lattice.hpp"
#include "model/listing.hpp"
#include "model/ways.hpp"
#include "oracle/oracle.hpp"

namespace leaper {
namespace {

/// A walk may come back to its start as to a target, so the start has a state of its own.
constexpr PieceState before_any_move = 2;

ChanceAnswer chance_by_brute_force(const ChanceQuery& query, const Budget& budget) {
    return {{"", "Brute force followed every draw from every square, in fractions."},
            oracle::chance(query.question, budget)};
}
constexpr ChanceMethod chance_by_oracle = ChanceMethod::oracle<chance_by_brute_force>();

constexpr auto chance_rows = std::to_array<Row<ChanceQuery, ChanceAnswer>>({
    {chance_by_route_counts},
    {chance_by_lifting},
    {.method = chance_by_markov_chain, .estimate = effort::always<effort::milliseconds>, .searches = true},
    {.method = chance_by_oracle, .estimate = effort::always<effort::on_request>, .searches = true},
});

}  // namespace

ChanceQuery::ChanceQuery(const ChanceQuestion& asked, const Budget& budget)
    : Mover(asked.piece.quiet(), asked.board), question(asked) {
    board.require_start(asked.from);
    checked_moves(asked.moves.value_or(0));
    if (asked.modulus && *asked.modulus < 1)
        throw InputError(concat("'", *asked.modulus, "' is not a modulus; write 1 or more"));
    if (asked.to && size_of(*asked.to) == 1) board.require_aboard(lowest_corner(*asked.to), "target");
    if (asked.to && asked.to->intersect(board.region()).empty())
        throw InputError(concat("none of the targets is on the board ", board.region(),
                                advice("; write other squares, or change {board}")));
    if (asked.legal) return;
    const MoveSet& own = asked.piece.quiet();
    const auto hops = [](const Move& move) { return move.is_hop() || (move.way && needs_a_hurdle(*move.way)); };
    if (!own.longest_move() || std::ranges::any_of(own, hops) || board.kind() == BoardKind::position) {
        throw InputError(concat(quote(asked.piece.name()),
                                advice(" has no fixed list of leaps to draw from here; write {legal} to draw "
                                       "from the moves that it can make")));
    }
    all_leaps = neighbours(own, Board(), {}, Direction::forward, budget);
}

WalkGraph::WalkGraph(const ChanceQuery& query, bool stops, std::size_t most_nodes, const Budget& budget)
    : query_(query),
      graph_(
          [&query, stops, &budget](const StateGraph&, const Vertex& from, std::vector<Vertex>& ends) {
              const bool is_first = from.state == before_any_move;
              if (stops && !is_first && query.question.to->contains(from.square)) return;
              std::vector<Square> legal = neighbours(query.moves, query.board, from.square, Direction::forward, budget,
                                                     is_first ? not_moved_yet : has_moved);
              if (query.question.legal) {
                  for (Square& end : legal) ends.push_back({std::move(end)});
              }
              // Where the board wraps, two leaps may land on one square, and one may land where it began.
              for (const Offset& leap : query.all_leaps) {
                  Square end = query.board.wrapped_square(from.square + leap);
                  if (end == from.square || std::ranges::binary_search(legal, end)) ends.push_back({std::move(end)});
              }
          },
          StateGraph::Keep::edges, budget, most_nodes) {
    graph_.add({query.question.from, before_any_move});
}

Integer modulo(const Rational& value, const Integer& modulus) {
    if (modulus == 1) return 0;
    if (const auto factor = inverse(value.denominator() % modulus, modulus))
        return value.numerator() * *factor % modulus;
    throw InputError(concat("the answer's denominator shares a factor with ", brief(modulus),
                            advice("; write a larger prime as the {mod}")));
}

Integer power_modulo(const Integer& base, const Integer& exponent, const std::optional<Integer>& modulus) {
    return power_by_squaring(base, exponent, Integer(1),
                             [&](const Integer& a, const Integer& b) { return modulus ? a * b % *modulus : a * b; });
}

void require_short_power(const Integer& base, const Integer& exponent) {
    if ((base - 1).bit_length() * exponent > max_bits * 2) {
        throw Refusal(concat("the exact fraction may have more than the limit of ", max_digits,
                             advice(" digits; write {mod 10^9+7}, or fewer moves")));
    }
}

ChanceAnswer chance(const ChanceQuestion& question, const Budget& budget) {
    ChanceAnswer answer = run_plan(chance_rows, ChanceQuery(question, budget), question.method, budget);
    if (question.modulus && answer.value) answer.value = modulo(*answer.value, *question.modulus);
    return answer;
}

std::vector<std::string> chance_methods() { return method_names(chance_rows); }

}  // namespace leaper
