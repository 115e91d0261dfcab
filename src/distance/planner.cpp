#include "core/planner.hpp"

#include "distance/methods.hpp"
#include "model/stepping.hpp"
#include "oracle/oracle.hpp"

namespace leaper {
namespace {

using Query = const DistanceQuery&;

constexpr std::array<Method<DistanceQuery, DistanceAnswer>, 4> methods{{
    {"closed-form", "a knight, king or wazir on the open plane",
     [](Query q) { return q.board.is_open_plane() && q.leaps && closed_form_for(*q.leaps) != nullptr; },
     by_closed_form},
    {"search", "a finite board, or moves of limited length",
     [](Query q) { return q.board.region().bounded() || q.moves.longest_move(); }, by_tile_search},
    {"sparse-search", "rides that end", [](Query q) { return moves_are_finite(q.moves, q.board); }, by_sparse_search},
    {oracle_name, "", [](Query) { return true; },
     [](Query q, const Budget& budget) { return oracle::distance(q.question, budget); }},
}};

}  // namespace

DistanceQuery::DistanceQuery(const DistanceQuestion& asked)
    : question(asked),
      board(asked.board),
      from(asked.from),
      to(asked.to),
      moves(fitted(asked.piece.quiet(), board)),
      leaps(as_leaps(moves, board)) {}

DistanceAnswer distance(const DistanceQuestion& question, const Budget& budget) {
    question.board.require_start(question.from);
    question.board.require_aboard(question.to, "target");
    require_known_method(methods, question.method);
    if (question.board.blocked_by_scan(question.to)) return {{"inspection", "The target is an obstacle."}};
    DistanceAnswer answer = run_plan(methods, DistanceQuery(question), question.method, budget);
    if (!question.path) answer.path.reset();
    return answer;
}

std::vector<std::string> distance_methods() { return method_names(methods); }

}  // namespace leaper
