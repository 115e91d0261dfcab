// A leaper's profile of a long, thin, empty rectangle, from those of a few shorter ones.
// "Strips of any length" in docs/bounds.md proves from which length each measure is a polynomial.
#include "core/text.hpp"
#include "engines/periodic/long_strip.hpp"
#include "model/lengthwise.hpp"
#include "model/stepping.hpp"
#include "profile/methods.hpp"

namespace leaper {
namespace {

/// The same question on a board of another length.
Profile search_at_length(const ProfileQuery& query, const Integer& length, const Budget& budget) {
    const Lengthwise oriented(query.board.region());
    const Board board(oriented(Region{{1, length}, oriented(query.board.region()).ys}));
    const ProfileQuery shorter{query.moves, board, query.first, query.last};
    if (wants_only_a_leapers_radius(shorter)) {
        Result<Profile> quick = radius_by_far_squares(shorter, budget);
        if (auto* found = std::get_if<Profile>(&quick)) return std::move(*found);
    }
    return query.wants_distances() ? search_all_pairs(shorter, budget)
                                   : mobility_of(graph_of_board(shorter, budget), budget);
}

/// The polynomial through the values at 0, 1, 2 and so on, by Newton's differences. No value if they are infinite.
std::optional<Rational> extrapolated(const std::vector<Profile>& samples, Measure measure, const Integer& at) {
    std::vector<Rational> differences;
    for (const Profile& sample : samples) {
        const auto value = value_of(sample, measure);
        if (!value) return std::nullopt;
        differences.push_back(*value);
    }
    Rational sum, choices = 1;
    for (int order = 0; !differences.empty(); ++order, differences.pop_back()) {
        sum = sum + choices * differences.front();
        choices = choices * Rational(at - order, order + 1);
        for (std::size_t i = 1; i < differences.size(); ++i) differences[i - 1] = differences[i] - differences[i - 1];
    }
    return sum;
}

Result<Profile> extend_short_strips(const ProfileQuery& query, const Budget& budget) {
    const Region& region = query.board.region();
    const Integer length = Lengthwise(region)(region).xs.size();
    const auto [degree, threshold, period] = bounds_on_length(query, budget);
    if (length < threshold) return inconclusive(concat("it needs a length of at least ", threshold));
    const Integer periods = (length - threshold) / period, shortest = length - periods * period;
    std::vector<Profile> samples;
    for (int i = 0; i <= degree; ++i) samples.push_back(search_at_length(query, shortest + period * i, budget));

    Profile profile = mobility_by_spans(query, budget);
    profile.explanation = concat("The distances along the strip repeat, so from a length of ", threshold,
                                 " each measure is a polynomial in each residue of the length modulo ", period,
                                 ". Searches of ", samples.size(), " shorter strips determine it.");
    const auto whole = [&](Measure measure) {
        const auto value = query.wants(measure) ? extrapolated(samples, measure, periods) : std::nullopt;
        return value ? std::optional(value->numerator()) : std::nullopt;
    };
    profile.components = whole(Measure::components).value_or(0);
    profile.diameter = whole(Measure::diameter);
    profile.radius = whole(Measure::radius);
    profile.longest = whole(Measure::longest).value_or(0);
    if (query.last >= Measure::wiener) profile.wiener = extrapolated(samples, Measure::wiener, periods);
    return profile;
}

}  // namespace

ProfileBounds bounds_on_length(const ProfileQuery& query, const Budget& budget) {
    const LongStrip strip(*as_leaps(query.moves, Board()), query.board.region(), budget);
    const Integer &period = strip.period, settled = strip.onset + strip.margin * 2 + period + 1;
    ProfileBounds bounds{query.last >= Measure::wiener ? 3 : 1, settled, period};
    const bool wants_longest = query.wants(Measure::diameter) || query.wants(Measure::longest);
    std::vector<Integer> gains = strip.gains[0];
    gains.insert(gains.end(), strip.gains[1].begin(), strip.gains[1].end());
    if (gains.empty() || !(wants_longest || query.wants(Measure::radius))) return bounds;

    // Each finite distance is one of those on these boards, plus some gains.
    const ProfileQuery longest{query.moves, query.board, Measure::longest, Measure::longest};
    Integer near;
    for (Integer length = settled; length < settled + period; ++length)
        near = std::max(near, search_at_length(longest, length, budget).longest);
    if (wants_longest) {
        gains.emplace_back(0);
        sort_unique(gains);
        const Integer &steepest = gains.back(), lead = steepest - gains[gains.size() - 2];
        bounds.threshold = ceil_div(near * period + steepest * (settled + period), lead);
    }
    if (query.wants(Measure::radius)) {
        // A start that reaches every square has the least gains.
        const Integer one = strip.gains[strip.gains[0].empty() ? 1 : 0].front(),
                      other = strip.gains[strip.gains[1].empty() ? 0 : 1].front();
        const Integer both = one + other, less = std::min(one, other);
        bounds.period = period * both / gcd(one, other);
        const Integer balanced = both * (less * (settled * 2 + bounds.period) + period * (near + both)) / (less * less);
        bounds.threshold = std::max(bounds.threshold, balanced + 1);
    }
    return bounds;
}

constinit const ProfileMethod profile_by_strip =
    ProfileMethod::of<extend_short_strips, leaps_on_an_empty_rectangle>("strip", "a leaper on an empty rectangle");

}  // namespace leaper
