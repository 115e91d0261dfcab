// A leaper's profile of a large, empty rectangle, from its distances on the plane and a search of the corners.
#include "core/text.hpp"
#include "engines/plane/centre.hpp"
#include "engines/plane/plane_metric.hpp"
#include "math/lattice.hpp"
#include "model/stepping.hpp"
#include "profile/methods.hpp"

namespace leaper {
namespace {

/// A piece that cannot go every way comes back to a square only by leaps along one line. Lines that are twice as long
/// as any of those have no more components than shorter ones.
Integer components_along_lines(const Leaps& leaps, const Offset& size, const Budget& budget) {
    std::vector<Offset> steps;
    Offset direction;
    for (const Offset& leap : leaps.steps()) {
        const auto goes_back = [&](const Offset& other) { return cross(leap, other) == 0 && dot(leap, other) < 0; };
        if (std::ranges::none_of(leaps.steps(), goes_back)) continue;
        direction = undirected(primitive(leap));
        steps.push_back({dot(leap, direction) / dot(direction, direction), 0});
    }
    if (steps.empty()) return size.x * size.y;
    const auto runs_of = [&](const Integer& steps_along) {
        return std::max<Integer>(size.x - abs(direction.x) * steps_along, 0) *
               std::max<Integer>(size.y - abs(direction.y) * steps_along, 0);
    };
    const MoveSet along = MoveSet::of_leaps(steps);
    Integer total, before;
    for (Integer length = 1; length <= along.longest_step() * 2; ++length) {
        const Board line(Region::sized(length, 1));
        const Integer own =
            mobility_of(graph_of_board({along, line, Measure::squares, Measure::components}, budget), budget)
                .components;
        total += (own - std::exchange(before, own)) * (runs_of(length - 1) - runs_of(length));
    }
    return total;
}

Result<Profile> add_up_on_the_plane(const ProfileQuery& query, const Budget& budget) {
    const Leaps leaps = *as_leaps(query.moves, Board());
    const Offset size{query.board.region().xs.size(), query.board.region().ys.size()}, last = size - Offset{1, 1};
    const Integer colours = Lattice(leaps.steps()).index(), breadth = std::min(size.x, size.y);
    Profile profile = mobility_by_spans(query, budget);
    const bool needs_radius = query.wants(Measure::radius) && colours == 1;
    if (breadth > 1 && !needs_radius && !query.wants(Measure::components) && !query.wants(Measure::longest) &&
        is_always_cut_off(leaps)) {
        profile.explanation =
            "Some square cannot reach some other: the piece is colour-bound, one-sided or stuck in a corner.";
        return profile;
    }
    if (breadth < leaps.longest_step() * 2) return inconclusive("it needs sides of at least two leaps");
    // This refusal would otherwise come only after the corners were searched.
    if (needs_radius || query.wants(Measure::longest) || (query.wants_distances() && !is_always_cut_off(leaps)))
        PlaneSums::require_few_sets(Fan(PlaneMetric::of(leaps).table(), 0, budget));
    const LargeRectangle& piece = LargeRectangle::of(leaps, budget);
    if (breadth < piece.least_side()) return inconclusive(concat("it needs sides of at least ", piece.least_side()));
    profile.explanation =
        "Two squares are as far apart as on the plane, unless one is near a corner, and those squares were "
        "searched. The distances repeat in a pattern, and were added up along it.";
    if (goes_every_way(leaps)) {
        profile.components = colours;
        for (const ZoneSurvey& zone : piece.zones().all) profile.components += zone.pockets;
    } else if (query.wants(Measure::components)) {
        profile.components = components_along_lines(leaps, size, budget);
    }
    if (needs_radius) profile.radius = Centre(leaps, budget).radius(last);
    if (query.wants(Measure::longest) || (query.wants(Measure::diameter) && piece.is_connected()))
        profile.longest = piece.longest(last, budget);
    if (!piece.is_connected()) return profile;
    profile.diameter = profile.longest;
    if (query.last >= Measure::wiener) profile.wiener = Rational(piece.sum_of_distances(last, budget), 2);
    return profile;
}

}  // namespace

bool leaps_on_an_empty_rectangle(const ProfileQuery& query) {
    return EmptyRectangle::admits(query.board) && StraightMoves::admits(query.moves) && query.moves.longest_move() &&
           as_leaps(query.moves, Board());
}

constinit const ProfileMethod profile_by_plane_sums =
    ProfileMethod::of<add_up_on_the_plane, leaps_on_an_empty_rectangle>("plane-sums", "a leaper on an empty rectangle");

}  // namespace leaper
