#include "core/planner.hpp"

#include "distance/methods.hpp"
#include "distance/strip_field.hpp"
#include "model/stepping.hpp"
#include "oracle/oracle.hpp"
#include "search/quadtree_search.hpp"

namespace leaper {
namespace {

using Query = const DistanceQuery&;

bool plane_leaper(Query q) { return q.board.is_open_plane() && q.leaps; }
bool search_is_cheap(Query q) {
    return q.board.region().bounded() && q.board.region().area() <= 4096 + q.board.obstacles().size() * 256;
}
/// The quadtree is slower where no two blocks are alike.
bool search_is_near(Query q) {
    if (q.board.tile()) return q.moves.longest_move() && span(q.offset) <= 4096;
    return q.board.region().bounded() && q.board.region().area() <= (1 << 24) + q.board.obstacles().size() * 4096;
}
bool short_moves(Query q) { return !q.board.tile() && has_guarded_leaps(q.moves, q.board); }
bool on_a_strip(Query q) { return StripField::breadth(q.board.region()) && short_moves(q); }
/// Walls this close together keep a piece from the open plane's shortest paths.
bool on_a_thin_strip(Query q) {
    return on_a_strip(q) &&
           StripField::breadth(q.board.region()) <= (q.moves.longest_move() ? *q.moves.longest_move() * 4 : 32);
}
bool rides(Query q) {
    return q.moves.longest_move() != q.moves.longest_step() && std::ranges::none_of(q.moves, &Move::is_hop);
}
bool long_rides(Query q) { return rides(q) && !q.moves.longest_move(); }

bool rider_among_obstacles(Query q) { return long_rides(q) && q.board.has_obstacles() && !q.board.tile(); }

constexpr std::array<Method<DistanceQuery, DistanceAnswer>, 30> methods{{
    {"closed-form", "a knight, king or wazir on the open plane",
     [](Query q) { return plane_leaper(q) && closed_form_for(*q.leaps) != nullptr; }, by_closed_form},
    {"colour", "a target of another colour", [](Query q) { return !same_colour(q.moves, q.offset); }, by_colour},
    {"octagon", "", [](Query q) { return plane_leaper(q) && PlaneMetric::of(*q.leaps).prefers_octagon(); }, by_octagon},
    {"plane-rides", "", [](Query q) { return q.board.is_open_plane() && !q.moves.only_leaps() && q.moves.size() <= 4; },
     by_plane_rides},
    {"ride-lengths", "", [](Query q) { return q.board.is_open_plane() && prefers_ride_lengths(q.moves); },
     by_ride_lengths},
    {"cone-table", "moves of limited length on the open plane", plane_leaper, by_cone_table},
    {"octagon", "one (p,q)-leaper with p > q > 0, on the open plane",
     [](Query q) { return plane_leaper(q) && Octagon::of(*q.leaps); }, by_octagon},
    {"plane-rides", "the open plane", [](Query q) { return q.board.is_open_plane(); }, by_plane_rides},
    {"ride-lengths", "the open plane", [](Query q) { return q.board.is_open_plane(); }, by_ride_lengths},
    {"search", "", search_is_cheap, by_tile_search},
    {"bishop", "a bishop on an empty board that is finite across its way", bishop_zigzags, by_bishop},
    {"strip", "", on_a_thin_strip, by_strip},
    {"enclosure", "", [](Query q) { return rider_among_obstacles(q) && q.board.obstacles().size() > 1024; },
     by_enclosure},
    {"zigzag", "", [](Query q) { return long_rides(q) && crossings_needed(q) > 3; }, by_zigzag},
    {"lines", "", bishop_goes_far, by_shortened_lines},
    {"lines", "a rook, bishop or queen among obstacles",
     [](Query q) { return q.board.has_obstacles() && !q.board.tile() && rides_queen_lines(q.moves); }, by_lines},
    {"ride-sequences", "", long_rides, by_ride_sequences},
    {"enclosure", "a rider among obstacles, on a board that is not tiled", rider_among_obstacles, by_enclosure},
    {"plane-bound", "", [](Query q) { return prefers_ride_lengths(q.moves); }, by_plane_bound},
    {"rays", "", short_moves, by_few_rays},
    {"plane-bound", "", [](Query) { return true; }, by_plane_bound},
    {"search", "", search_is_near, by_tile_search},
    {"quadtree", "moves of at most 128 squares that do not hop",
     [](Query q) { return QuadtreeSearch::can_follow(q.moves, q.board); }, by_quadtree},
    {"zigzag", "rides that end between two walls, and no lame leap or hop",
     [](Query q) { return crossings_needed(q).has_value(); }, by_zigzag},
    {"ride-sequences", "a rider that does not hop", rides, by_ride_sequences},
    {"rays", "moves of limited length, on a board that is not tiled", short_moves, by_rays},
    {"strip", "moves of limited length, on a board that is finite in one direction", on_a_strip, by_strip},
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
      offset(to - from),
      moves(fitted(asked.piece.quiet(), board)),
      leaps(as_leaps(moves, board)) {}

DistanceAnswer distance(const DistanceQuestion& question, const Budget& budget) {
    question.board.require_start(question.from);
    question.board.require_aboard(question.to, "target");
    require_known_method(methods, question.method);
    if (question.board.blocked_by_scan(question.to)) return {{"inspection", "The target is an obstacle."}};
    if (question.from == question.to)
        return {{"inspection", "The start is the target."},
                0,
                question.path ? std::optional(Path(question.from)) : std::nullopt};
    const DistanceQuery query(question);
    const auto with_bound = [&](const Refusal& refusal) {
        if (const auto& longest = query.moves.longest_move(); longest > 0)
            query.prove_at_least(ceil_div(span(query.offset), *longest));
        return concat(refusal.what(), "\nIt is proved that any path has at least ", counted(query.lower_bound, "move"),
                      ". A smaller --board can be searched in full.");
    };
    try {
        DistanceAnswer answer = run_plan(methods, query, question.method, budget);
        if (!question.path) answer.path.reset();
        return answer;
    } catch (const TimeLimitExceeded& refusal) {
        throw TimeLimitExceeded(with_bound(refusal));
    } catch (const Refusal& refusal) {
        throw Refusal(with_bound(refusal));
    }
}

void require_distance_method(std::string_view name) { require_known_method(methods, name); }

std::vector<std::string> distance_methods() { return method_names(methods); }

}  // namespace leaper
