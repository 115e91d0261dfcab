// Which method gives a profile.
#include "plan/planner.hpp"

#include "model/lengthwise.hpp"
#include "oracle/oracle.hpp"
#include "profile/methods.hpp"

namespace leaper {
namespace {

Profile profile_by_brute_force(const ProfileQuery& query, const Budget& budget) {
    return oracle::profile(query.moves, query.board, budget);
}
constexpr ProfileMethod profile_by_oracle = ProfileMethod::oracle<profile_by_brute_force>();

Effort move_graph_effort(const ProfileQuery& query) {
    return effort::milliseconds + effort::capped(query.board.region().area() * 256, effort::seconds);
}

/// It would add nothing to `move-graph` where no distances are wanted.
Effort all_pairs_effort(const ProfileQuery& query) {
    if (!query.wants_distances()) return effort::on_request;
    return move_graph_effort(query) + effort::capped(pow(query.board.region().area(), 2) * 2, effort::seconds * 1024);
}

/// On a small board a search is quicker than its tables. On a larger one it goes first, as the piece may have them
/// already, and gives way if its corners prove slow to search.
Effort plane_sums_effort(const ProfileQuery& query) {
    return query.board.region().area() > pow(*query.moves.longest_move(), 2) * 100 ? effort::microseconds
                                                                                   : effort::on_request;
}

/// It searches boards that are about 100 leaps long, four times.
Effort strip_effort(const ProfileQuery& query) {
    const Region strip = Lengthwise(query.board.region())(query.board.region());
    return strip.xs.size() > std::max(strip.ys.size() * 16, *query.moves.longest_move() * 256) ? effort::milliseconds
                                                                                               : effort::on_request;
}

/// It takes about ten searches of the board.
Effort far_squares_effort(const ProfileQuery& query) {
    return effort::microseconds * 2 + effort::capped(query.board.region().area() * 64, effort::seconds);
}

constexpr auto profile_rows = std::to_array<Row<ProfileQuery, Profile>>({
    {profile_by_spans},
    {profile_by_plane_sums, plane_sums_effort},
    {profile_by_strip, strip_effort},
    {profile_by_far_squares, far_squares_effort},
    {profile_by_move_graph, move_graph_effort},
    {profile_by_all_pairs, all_pairs_effort},
    {profile_by_oracle, effort::always<effort::on_request>},
});

Profile plan_profile(const ProfileQuery& query, const std::string& method, const Budget& budget) {
    if (query.board.kind() == BoardKind::position)
        throw InputError("a profile is of a piece alone; give a plain board");
    if (!query.board.region().bounded())
        throw InputError(advice("the board has no end, and a profile needs a finite one; write {board 8x8}, say"));
    return run_plan(profile_rows, query, method, budget);
}

}  // namespace

Mobility mobility(const Piece& piece, const Board& board, const Budget& budget, const std::string& method) {
    return plan_profile({piece.quiet(), board, Measure::squares, Measure::components}, method, budget);
}

Profile profile(const Piece& piece, const Board& board, const Budget& budget, const std::string& method) {
    return plan_profile({piece.quiet(), board, Measure::squares, Measure::wiener}, method, budget);
}

std::optional<Rational> value_of(const Profile& profile, Measure measure) {
    const Integer pairs = std::max<Integer>(profile.squares * (profile.squares - 1) / 2, 1);
    switch (measure) {
        case Measure::squares: return profile.squares;
        case Measure::moves: return profile.moves;
        case Measure::mobility: return profile.mobility;
        case Measure::components: return profile.components;
        case Measure::diameter: return profile.diameter;
        case Measure::radius: return profile.radius;
        case Measure::longest: return profile.longest;
        case Measure::wiener: return profile.wiener;
        case Measure::mean: return profile.wiener ? std::optional(*profile.wiener / pairs) : std::nullopt;
    }
    throw InputError("that is not a measure of a profile; use one of the enumeration's values");
}

MeasureAnswer profile_measure(const MeasureQuestion& question, const Budget& budget) {
    const auto& [piece, board, measure, method] = question;
    const Profile profile = plan_profile({piece.quiet(), board, measure, measure}, method, budget);
    return {profile, value_of(profile, measure)};
}

std::vector<std::string> profile_methods() { return method_names(profile_rows); }

}  // namespace leaper
