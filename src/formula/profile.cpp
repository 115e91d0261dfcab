// Formulas for the profile of an empty rectangle that grows. See "Sums over a growing rectangle" in docs/bounds.md.
#include "core/hash.hpp"
#include "core/text.hpp"
#include "engines/plane/centre.hpp"
#include "formula/growth.hpp"
#include "math/bisect.hpp"
#include "math/lattice.hpp"
#include "model/stepping.hpp"
#include "profile/methods.hpp"

namespace leaper {
namespace {

constexpr std::string_view covered_profiles =
    "a straight piece's squares and moves on an empty rectangle, and for a leaper's components, diameter, radius, "
    "longest and wiener there";

/// Each count of steps is the least of a range and of two quotients of the sides.
ProfileBounds bounds_for_moves(const MoveSet& moves, const LinearOffset& corner) {
    ProfileBounds bounds{3, 0};
    HashMap<Offset, Integer> spacings;
    for (const Move& move : moves) {
        const Offset direction = primitive(move.step), size{abs(direction.x), abs(direction.y)};
        const Integer own = gcd(move.step.x, move.step.y);
        Integer& spacing = spacings.try_emplace(direction, 1).first.value();
        spacing = lcm(spacing, own);
        const Linear balance = corner.across(size);
        bounds.threshold = std::max(bounds.threshold, balance.clear_from(0));
        if (move.range) {
            bounds.threshold = std::max({bounds.threshold, corner.x.clear_from(size.x * own * *move.range),
                                         corner.y.clear_from(size.y * own * *move.range)});
        }
        if (!moves.longest_move())
            bounds.period =
                lcm(bounds.period, spacing * lcm(std::max<Integer>(size.x, 1), std::max<Integer>(size.y, 1)));
    }
    return bounds;
}

/// For terms that are linear in each residue from `settled` on, and that from `roomy` on stay on that line once they
/// are on it.
ProfileBounds bounds_by_bisection(const Term& term, const Integer& period, const Integer& roomy,
                                  const Integer& settled) {
    Integer threshold = roomy;
    for (Integer n = roomy; n < roomy + period; ++n) {
        const Integer rounds = std::max<Integer>(ceil_div(settled - n, period), 0);
        const auto last = term(n + period * rounds);
        if (!last) continue;
        const Integer gain = term(n + period * (rounds + 1)).value() - *last;
        const auto is_on_the_line = [&](const Integer& i) {
            return i >= rounds || term(n + period * i) == *last - gain * (rounds - i);
        };
        threshold = std::max(threshold, n + period * (least_from(0, is_on_the_line) - 1) + 1);
    }
    return {1, threshold, period};
}

/// Constraints: from `least` on, the sides are long enough for a `LargeRectangle`.
ProfileBounds bounds_for_a_wide_board(const Leaps& leaps, Measure measure, const LinearOffset& last,
                                      const Integer& least, const Budget& budget) {
    const LargeRectangle& piece = LargeRectangle::of(leaps, budget);
    if (measure == Measure::components) return {2, least};
    if (measure == Measure::radius) {
        const Centre centre(leaps, budget);
        const auto [period, roomy, settled] = centre.growth(last);
        return bounds_by_bisection([&](const Integer& n) { return centre.radius(last(n)); }, period,
                                   std::max(least, roomy), least + settled);
    }
    if (measure != Measure::longest && !piece.is_connected()) return {0, least};
    const Integer period = piece.fan().period(last), slack = piece.is_hindered() ? piece.zones().side * 2 : 0;
    const Integer threshold = std::max(least, piece.fan().threshold(last, slack));
    if (measure == Measure::wiener) return {5, threshold, period};
    // From here on it is the largest of some linear functions, and a steeper one gains at least 1 in each period.
    const auto longest = [&](const Integer& n) { return piece.longest(last(n), budget); };
    const Integer convex = threshold + period * 2;
    const Offset size = last(convex + period) + Offset{1, 1};
    return bounds_by_bisection(longest, period, convex, convex + period * size.x * size.y);
}

ProfileBounds bounds_for_leaper(const Leaps& leaps, Measure measure, const LinearOffset& size, const Budget& budget) {
    if (size.speed().is_zero()) return {0, 0};
    const auto has_sides_from = [&](const Integer& side) {
        return std::max(size.x.clear_from(side), size.y.clear_from(side));
    };
    const bool is_upright = size.x.speed == 0;
    const Linear &length = is_upright ? size.y : size.x, &breadth = is_upright ? size.x : size.y;
    const auto is_below = [&](const Integer& side) { return breadth.speed == 0 && breadth.base < side; };
    const bool is_infinite =
        measure == Measure::radius
            ? Lattice(leaps.steps()).index() != 1
            : (measure == Measure::diameter || measure == Measure::wiener) && is_always_cut_off(leaps);
    if (is_infinite && !is_below(2)) return {0, has_sides_from(2)};
    if (is_below(leaps.longest_step() * 2) || is_below(LargeRectangle::of(leaps, budget).least_side())) {
        const Range across{1, breadth.base};
        const Board strip(is_upright ? Region{across, {}} : Region{{}, across});
        const auto [degree, threshold, period] = bounds_on_length({leaps, strip, measure, measure}, budget);
        return {degree, length.clear_from(threshold), period / gcd(period, length.speed)};
    }
    return bounds_for_a_wide_board(leaps, measure, {size.x - Linear{1}, size.y - Linear{1}},
                                   has_sides_from(LargeRectangle::of(leaps, budget).least_side()), budget);
}

}  // namespace

ProvedSequence growing_sequence(const Growing<MeasureQuestion>& question, const Budget& budget) {
    const MeasureQuestion& sample = question.at_n;
    const LinearBoard board(question.n, sample.board, question.at_next.board);
    // It is half a sum, which may be odd if the distances depend on their direction.
    const Integer scale = sample.measure == Measure::wiener ? 2 : 1;
    const auto term = [sample, board, scale, &budget](const Integer& n) -> std::optional<Integer> {
        const auto value = profile_measure({sample.piece, board(n), sample.measure, sample.method}, budget).value;
        return value ? std::optional((*value * scale).numerator()) : std::nullopt;
    };
    profile_measure({sample.piece, sample.board, Measure::squares}, budget);
    if (sample.measure == Measure::mobility || sample.measure == Measure::mean)
        refuse_formula(advice("the parts of this quotient: {show wiener} or {show moves}, and {show squares}"));
    if (!EmptyRectangle::admits(sample.board) || !StraightMoves::admits(sample.piece.quiet()) ||
        board.walls().is_fixed())
        refuse_formula(covered_profiles);
    const LinearOffset size{board.walls().xs.size(), board.walls().ys.size()};
    if (sample.measure <= Measure::moves) {
        const auto [degree, threshold, period] =
            bounds_for_moves(sample.piece.quiet(), {size.x - Linear{1}, size.y - Linear{1}});
        return quasi_polynomial(
            {"spans",
             "A move that spans x by y squares fits the board in (width - x) * (height - y) places. The "
             "sum of those is a polynomial of degree at most 3 in each residue of n."},
            term, question.n, degree, threshold, period);
    }
    const auto leaps = as_leaps(sample.piece.quiet(), Board());
    if (!leaps) refuse_formula(covered_profiles);
    const auto [degree, threshold, period] = bounds_for_leaper(*leaps, sample.measure, size, budget);
    ProvedSequence sequence = quasi_polynomial(
        {"plane-sums",
         "Away from the board's corners, or its ends if it is thin, the distances repeat in a pattern. So the "
         "answer is a polynomial in each residue of n."},
        term, question.n, degree, threshold, period);
    sequence.scale = scale;
    return sequence;
}

}  // namespace leaper
