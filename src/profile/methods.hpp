// The methods for a profile. Each is in the file of its name.
#pragma once

#include "graph/state_graph.hpp"
#include "leaper/profile.hpp"
#include "model/listing.hpp"
#include "plan/planner.hpp"

namespace leaper {

/// The board is finite, and is not a position's.
struct ProfileQuery {
    /// The query is its own task, and a method's condition says which pieces and boards it takes.
    static std::optional<ProfileQuery> of(const ProfileQuery& query) { return query; }
    static std::string_view needs(const ProfileQuery& /*query*/) { return ""; }
    static constexpr bool may_restart = true;

    const MoveSet& moves;
    const Board& board;
    /// The wanted members of the profile are these and those between them.
    Measure first;
    Measure last;

    bool wants(Measure measure) const { return first <= measure && measure <= last; }
    bool wants_distances() const { return last >= Measure::diameter; }
    /// The searches can only say that the board is large, which for a leaper is not the cause.
    static void word_refusal(Attempts& attempts) { attempts.best_adviser = "plane-sums"; }
};

using ProfileMethod = Method<ProfileQuery, Profile>;
extern const ProfileMethod profile_by_move_graph, profile_by_all_pairs, profile_by_spans, profile_by_plane_sums,
    profile_by_strip, profile_by_far_squares;

/// The free squares and the moves between them. Throws Refusal past its limits.
StateGraph graph_of_board(const ProfileQuery& query, const Budget& budget);
/// The pairs of squares of an empty, finite rectangle that one of the plain moves joins.
Integer moves_on_empty(const MoveSet& moves, const Region& region, const Budget& budget);
/// The squares, the moves and the mobility. Constraints: the moves are straight, and the board is an empty rectangle.
Profile mobility_by_spans(const ProfileQuery& query, const Budget& budget);
Profile mobility_of(const StateGraph& graph, const Budget& budget);
Profile search_all_pairs(const ProfileQuery& query, const Budget& budget);
bool leaps_on_an_empty_rectangle(const ProfileQuery& query);
bool wants_only_a_leapers_radius(const ProfileQuery& query);
/// Constraints: `wants_only_a_leapers_radius(query)`.
Result<Profile> radius_by_far_squares(const ProfileQuery& query, const Budget& budget);

/// From the threshold on, a measure is a polynomial of at most this degree in each residue of the period.
struct ProfileBounds {
    int degree;
    Integer threshold;
    Integer period = 1;
};
/// For the wanted measures, as the board's longer side changes, which may be endless here.
/// Constraints: `leaps_on_an_empty_rectangle(query)`.
ProfileBounds bounds_on_length(const ProfileQuery& query, const Budget& budget);

}  // namespace leaper
