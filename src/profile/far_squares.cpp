// A leaper's radius on an empty rectangle, from a few searches: a square that is too far from one start is too far
// from most others. Checked: against a search of all pairs.
#include "core/text.hpp"
#include "engines/plane/box_delays.hpp"
#include "engines/search/box_search.hpp"
#include "model/stepping.hpp"
#include "profile/methods.hpp"

namespace leaper {
namespace {

constexpr std::int64_t max_far_area = 1 << 24;
constexpr int max_far_squares = 256;
constexpr std::int32_t never = INT32_MAX;

/// For each start, the fewest moves that it is known to need to get anywhere.
class StartBounds {
public:
    StartBounds(const Leaps& leaps, Point size, const Budget& budget)
        : onward_(leaps_mirrored_by(leaps, {1, 1})),
          back_(leaps_mirrored_by(leaps, {-1, -1})),
          size_(size),
          budget_(budget),
          at_least_(static_cast<std::size_t>(size.x * size.y)) {}

    /// The least that a tried start needs, or `never`.
    std::int32_t best() const { return best_; }
    /// Tries the start with the least bound. False if none can be better than the best.
    bool try_a_start() {
        const auto least = std::ranges::min_element(at_least_);
        if (*least >= best_) return false;
        const Point start{(least - at_least_.begin()) / size_.y, (least - at_least_.begin()) % size_.y};
        const BoxSearch from_start(onward_, size_, start, budget_);
        // Of the squares that it misses, the one that is farthest on the board rules out the most starts.
        std::pair<std::int32_t, std::int64_t> most{-1, 0};
        Point farthest;
        for_each_start([&](Point square, std::int32_t& /*bound*/) {
            const std::pair own{moves_to(from_start, square),
                                std::abs(square.x - start.x) + std::abs(square.y - start.y)};
            if (own > most) std::tie(most, farthest) = std::pair(own, square);
        });
        best_ = std::min(best_, most.first);
        const BoxSearch to_farthest(back_, size_, farthest, budget_);
        for_each_start(
            [&](Point square, std::int32_t& bound) { bound = std::max(bound, moves_to(to_farthest, square)); });
        return true;
    }

private:
    static std::int32_t moves_to(const BoxSearch& search, Point square) {
        return search.moves_to(square) < 0 ? never : search.moves_to(square);
    }
    template <class Visit>
    void for_each_start(const Visit& visit) {
        auto bound = at_least_.begin();
        for (std::int64_t x = 0; x < size_.x; ++x) {
            for (std::int64_t y = 0; y < size_.y; ++y) visit(Point{x, y}, *bound++);
        }
    }

    std::vector<Point> onward_;
    std::vector<Point> back_;
    Point size_;
    const Budget& budget_;
    std::vector<std::int32_t> at_least_;
    std::int32_t best_ = never;
};

}  // namespace

Result<Profile> radius_by_far_squares(const ProfileQuery& query, const Budget& budget) {
    const Region& region = query.board.region();
    if (region.area() > max_far_area || *query.moves.longest_move() > max_far_area)
        return too_large(concat("the board or a leap spans more than the limit of ", max_far_area, " squares"));
    budget.require_memory(region.area() * 32, "the searches");
    StartBounds bounds(*as_leaps(query.moves, Board()), narrowed({region.xs.size(), region.ys.size()}), budget);
    int tried = 0;
    while (bounds.try_a_start()) {
        if (++tried > max_far_squares)
            return inconclusive(concat("it ruled out too few starts with ", max_far_squares, " far squares"));
    }
    Profile profile = mobility_by_spans(query, budget);
    profile.explanation =
        concat("The farthest square was found for ", counted(tried, "start"),
               ". Searches back from there show that no other start needs fewer moves to get anywhere.");
    if (bounds.best() != never) profile.radius = bounds.best();
    return profile;
}

bool wants_only_a_leapers_radius(const ProfileQuery& query) {
    return query.first == Measure::radius && query.last == Measure::radius && leaps_on_an_empty_rectangle(query);
}

constinit const ProfileMethod profile_by_far_squares =
    ProfileMethod::of<radius_by_far_squares, wants_only_a_leapers_radius>(
        "far-squares", "a leaper on an empty rectangle, and only its radius");

}  // namespace leaper
