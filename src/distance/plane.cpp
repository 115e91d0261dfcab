#include "distance/plane.hpp"

#include "core/text.hpp"
#include "distance/methods.hpp"
#include "math/lattice.hpp"

namespace leaper {

Integer total(const Tally& tally) {
    Integer sum;
    for (const auto& [move, times] : tally) sum += times;
    return sum;
}

Path path_of(const Square& from, const Tally& tally) {
    Path path(from);
    for (const auto& [move, times] : tally) path.append(move, times);
    return path;
}

PlaneMetric::PlaneMetric(const MoveSet& leaps)
    : formula_(closed_form_for(leaps)), octagon_(Octagon::of(leaps)), table_(leaps.steps()) {
    constexpr int longest_for_a_table = 12;
    if (octagon_ && octagon_->longer() <= longest_for_a_table) octagon_.reset();
}

const PlaneMetric& PlaneMetric::of(const MoveSet& leaps) {
    return leaps.memo().get<PlaneMetric>([&] { return PlaneMetric(leaps); });
}

std::optional<Integer> PlaneMetric::distance(const Offset& offset, const Budget& budget) const {
    if (formula_ != nullptr) return formula_(offset);
    if (!octagon_) return table_.cost(offset, budget);
    const auto tally = octagon_->solve(offset, budget);
    return tally ? std::optional(total(*tally)) : std::nullopt;
}

Tally PlaneMetric::tally(const Offset& offset, const Budget& budget) const {
    return octagon_ ? *octagon_->solve(offset, budget) : table_.tally(offset, budget);
}

static const Lattice& lattice_of(const MoveSet& moves) {
    return moves.memo().get<Lattice>([&] { return Lattice(moves.steps()); });
}

bool same_colour(const MoveSet& moves, const Offset& offset) { return lattice_of(moves).contains(offset); }

std::optional<std::string> colour_proof(const MoveSet& moves, const Offset& offset) {
    const Lattice& lattice = lattice_of(moves);
    if (lattice.contains(offset)) return std::nullopt;
    if (moves.empty()) return "The piece has no move on this board.";
    if (lattice.index() == 0)
        return "The piece's moves keep to evenly spaced squares of one line, and the target is not one of them.";
    return concat("The piece is colour-bound: its moves keep to a lattice of one square in ", brief(lattice.index()),
                  ", and the target is of another colour.");
}

std::string plane_proof(const MoveSet& moves, const Offset& offset) {
    if (auto proof = colour_proof(moves, offset)) return std::move(*proof);
    if (ConeTable(moves.steps()).cone_of(offset) == nullptr)
        return "The piece is one-sided: all its moves lie in a half-plane or wedge that the target is outside.";
    return "The piece is one-sided. Every sum of its moves that could fit the target was ruled out, "
           "even on the open plane.";
}

DistanceAnswer by_colour(const DistanceQuery& query, const Budget& /*budget*/) {
    return unreachable(*colour_proof(query.moves, query.offset));
}

DistanceAnswer by_cone_table(const DistanceQuery& query, const Budget& budget) {
    const ConeTable& table = PlaneMetric::of(*query.leaps).table();
    const auto moves = table.cost(query.offset, budget);
    if (!moves) return unreachable(plane_proof(*query.leaps, query.offset));
    const ConeTable::Cone& cone = *table.cone_of(query.offset);
    std::optional<Path> path;
    if (query.question.path) path = path_of(query.from, table.tally(query.offset, budget));
    return reached(
        *moves, std::move(path),
        concat("In the target's direction nothing is faster than ", cone.a, cone.is_line ? "" : concat(" and ", cone.b),
               ". A complete table gives the cheapest other leaps that bring the target onto their lattice."));
}

static DistanceAnswer answer_with(const DistanceQuery& query, const std::optional<Tally>& tally, std::string why) {
    if (!tally) return unreachable(plane_proof(query.moves, query.offset));
    return reached(path_of(query.from, *tally), std::move(why));
}

DistanceAnswer by_octagon(const DistanceQuery& query, const Budget& budget) {
    return answer_with(query, Octagon::of(*query.leaps)->solve(query.offset, budget),
                       "The ways to add up the leaps have two integer parameters. Those of at most d moves fill an "
                       "octagon, and bisection found the least d for which it has a point.");
}

DistanceAnswer by_ride_lengths(const DistanceQuery& query, const Budget& budget) {
    return answer_with(
        query, solve_ride_lengths(query.moves, query.offset, budget),
        "On the open plane only the number of steps in each direction matters. An integer program found the "
        "steps that take the fewest moves, and ruled out every smaller total.");
}

DistanceAnswer by_plane_rides(const DistanceQuery& query, const Budget& budget) {
    return answer_with(
        query, solve_on_plane(query.moves, query.offset, budget),
        "On the open plane the order of moves is free, so no unlimited ride is needed twice. Every smaller "
        "choice of rides and leaps was ruled out.");
}

}  // namespace leaper
