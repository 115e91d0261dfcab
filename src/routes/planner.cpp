#include "core/planner.hpp"

#include "leaper/distance.hpp"
#include "math/lattice.hpp"
#include "model/stepping.hpp"
#include "oracle/oracle.hpp"
#include "routes/methods.hpp"

namespace leaper {
namespace {

using Query = const RoutesQuery&;

/// Whether no walk of this length from the start to the target comes near a wall or an obstacle.
bool as_on_the_plane(Query q) {
    if (!q.leaps || q.board.tile()) return false;
    Region step = Region::around({}, 0);
    for (const Offset& leap : *q.leaps) step = step.including(leap);
    const Offset low = Offset{*step.xs.low, *step.ys.low} * q.length,
                 high = Offset{*step.xs.high, *step.ys.high} * q.length;
    const Region used = Region{{low.x, high.x}, {low.y, high.y}}.shifted(q.from).intersect(
        Region{{-high.x, -low.x}, {-high.y, -low.y}}.shifted(q.to));
    for (const Square& obstacle : q.board.obstacles()) {
        if (used.contains(obstacle)) return false;
    }
    return used.intersect(q.board.region()) == used;
}

bool little_slack(Query q) {
    if (!as_on_the_plane(q)) return false;
    const TightEdge edge = tight_edge(*q.leaps, q.offset, q.length);
    return std::ranges::all_of(
        *q.leaps, [&](const Offset& leap) { return edge.loss(leap) == 0 || edge.slack <= edge.loss(leap) * 24; });
}

bool finite_moves(Query q) { return moves_are_finite(q.moves, q.board); }
bool few_rides(Query q) { return !q.moves.only_leaps() && std::ranges::none_of(q.moves, &Move::is_hop); }
/// Too many for the squares to be taken one by one.
bool rides_are_long(Query q) {
    return few_rides(q) && std::ranges::any_of(q.moves, [&](const Move& move) {
               return range_in(move, q.board.region()).value_or(4097) > 4096;
           });
}

constexpr std::string_view needs_plane = "a leaper whose walks meet no wall or obstacle";
constexpr std::array<Method<RoutesQuery, CountAnswer>, 9> counting_methods{{
    {"two-leaps", "two independent leaps that cannot touch a wall", two_leaps_fit, count_by_two_leaps},
    {"product", "leaps that form a triangle or a parallelogram, on the open plane",
     [](Query q) { return as_on_the_plane(q) && leaps_factor(*q.leaps); }, count_by_product},
    {"slack", "", little_slack, count_by_slack},
    {"recurrence", needs_plane, as_on_the_plane, count_by_recurrence},
    {"slack", needs_plane, as_on_the_plane, count_by_slack},
    {"ride-sequences", "", rides_are_long, count_by_rides},
    {"layers", "rides that end", finite_moves, count_by_layers},
    {"ride-sequences", "a rider that does not hop", few_rides, count_by_rides},
    {oracle_name, "", [](Query) { return true; },
     [](Query q, const Budget& budget) { return oracle::routes(q.question, q.length, budget); }},
}};

constexpr std::array<Method<RoutesQuery, RouteList>, 4> listing_methods{{
    {"ride-sequences", "", rides_are_long, list_by_rides},
    {"layers", "rides that end", finite_moves, list_by_layers},
    {"ride-sequences", "a rider that does not hop", few_rides, list_by_rides},
    {oracle_name, "", [](Query) { return true; },
     [](Query q, const Budget& budget) { return oracle::list_routes(q.question, q.length, budget); }},
}};

void check_routes_question(const RoutesQuestion& question) {
    checked_moves(question.moves.value_or(0));
    if (question.modulus && *question.modulus < 1)
        throw InputError(concat("'", *question.modulus, "' is not a modulus; write 1 or more"));
    question.board.require_start(question.from);
    question.board.require_aboard(question.to, "target");
}

DistanceAnswer distance_for(const RoutesQuestion& question, const Budget& budget) {
    return distance({question.piece, question.board, question.from, question.to, false,
                     question.method == oracle_name ? question.method : ""},
                    budget);
}

/// Whether a look at the steps shows that no walk of this length ends on the target.
bool is_plainly_impossible(Query q) {
    if (q.moves.empty() || (q.length == 0 && !q.offset.is_zero())) return true;
    if (!q.leaps) return false;
    std::vector<Offset> differences;
    for (const Offset& leap : *q.leaps) differences.push_back(leap - q.leaps->front());
    return tight_edge(*q.leaps, q.offset, q.length).slack < 0 ||
           !Lattice(differences).contains(q.offset - q.leaps->front() * q.length);
}

CountAnswer count_routes(const RoutesQuestion& question, const Budget& budget) {
    const bool by_oracle = question.method == oracle_name;
    if (question.board.blocked_by_scan(question.to)) return {{"inspection", "The target is an obstacle."}, 0};
    if (question.from == question.to && question.moves.value_or(0) == 0)
        return {{"inspection", "The one route is to stay."}, 1};
    std::optional<Integer> length = question.moves;
    if (!length) {
        // Two leaps fix their own number of moves, which spares a search that one-sided pieces can make endless.
        if (question.piece.quiet().size() == 2 && !by_oracle) {
            const auto times = Lattice(question.piece.quiet().steps(), true).solve(question.to - question.from);
            if (times && question.piece.quiet().only_leaps() && Lattice(question.piece.quiet().steps()).index() != 0)
                length = std::max<Integer>(0, (*times)[0] + (*times)[1]);
        }
        if (!length) {
            const DistanceAnswer nearest = distance_for(question, budget);
            if (!nearest.distance) return {nearest, 0};
            length = nearest.distance;
        }
    }
    const RoutesQuery query(question, *length, budget);
    if (!by_oracle && is_plainly_impossible(query))
        return {{"inspection", "No sum of that many moves is the target's offset."}, 0};
    return run_plan(counting_methods, query, question.method, budget);
}

}  // namespace

RoutesQuery::RoutesQuery(const RoutesQuestion& asked, Integer walk_length, const Budget& budget)
    : question(asked),
      board(asked.board),
      from(asked.from),
      to(asked.to),
      offset(to - from),
      length(std::move(walk_length)),
      shortest(!asked.moves),
      moves(fitted(asked.piece.quiet(), board)),
      binomials(asked.modulus, budget) {
    const auto single = as_leaps(moves, board);
    if (!single || single->empty()) return;
    leaps = single->steps();
    const TightEdge edge = tight_edge(*leaps, offset, length);
    if (edge.slack >= 0) std::erase_if(*leaps, [&](const Offset& leap) { return edge.loss(leap) > edge.slack; });
}

CountAnswer routes(const RoutesQuestion& question, const Budget& budget) {
    check_routes_question(question);
    require_known_method(counting_methods, question.method);
    CountAnswer answer = count_routes(question, budget);
    if (answer.count && question.modulus) *answer.count %= *question.modulus;
    if (answer.count && answer.count->bit_length() >= max_bits && *answer.count >= pow(Integer(10), max_digits))
        refuse_long_count();
    return answer;
}

RouteList list_routes(const RoutesQuestion& question, const Budget& budget) {
    check_routes_question(question);
    if (question.moves || question.modulus)
        throw InputError("'--list' prints the shortest paths; leave out --moves and --mod");
    require_known_method(listing_methods, question.method);
    const DistanceAnswer nearest = distance_for(question, budget);
    if (nearest.distance > 0)
        return run_plan(listing_methods, RoutesQuery(question, *nearest.distance, budget), question.method, budget);
    return {nearest, [stay = nearest.distance ? std::optional(std::vector{question.from}) : std::nullopt]() mutable {
                return std::exchange(stay, std::nullopt);
            }};
}

std::vector<std::string> routes_methods() { return method_names(counting_methods); }

}  // namespace leaper
