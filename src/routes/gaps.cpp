// The routes of a piece that rides along rows and columns, and may also leap. Far from the walls, the obstacles and
// both ends, neighbouring lines have equal counts. One line stands for each such gap, and counts as many as the gap
// has.
#include <algorithm>

#include "core/meter.hpp"
#include "core/text.hpp"
#include "engines/bands/band_search.hpp"
#include "graph/matrix_powers.hpp"
#include "math/small.hpp"
#include "model/listing.hpp"
#include "routes/methods.hpp"
#include "routes/route_count.hpp"

namespace leaper {
namespace {

using GapWalks = Terms<RidesAndLameLeaps, Rectangle>;

constexpr std::int64_t max_gap_squares = 1 << 24;
constexpr std::int64_t max_gap_steps = std::int64_t{1} << 33;

/// No two of its moves may land on one square.
bool rides_along_the_axes(const GapWalks& task) {
    const auto moves = task.query.horizon ? BandMoves::of(task.moves, task.board) : std::nullopt;
    if (!moves) return false;
    std::vector<Offset> steps;
    for (const GuardedLeap& leap : moves->leaps) steps.push_back(leap.step);
    sort_unique(steps);
    return steps.size() == moves->leaps.size() && std::ranges::all_of(moves->rides, [&](const auto& ride) {
               const auto is_along = [&](const Offset& step) { return cross(step, ride.first) == 0; };
               return ride.second && dot(ride.first, ride.first) == 1 && std::ranges::none_of(steps, is_along);
           });
}

/// Across a narrow board a ride counts as leaps, which would keep every line apart. A rook's are better left as rides.
BandMoves gap_moves(const GapWalks& query) {
    BandMoves moves = *BandMoves::of(query.moves, query.board);
    const auto is_a_rooks = [](const Move& move) {
        return move.gait == Gait::plain && !move.range && dot(move.step, move.step) == 1;
    };
    if (query.moves.size() == 4 && std::ranges::all_of(query.moves, is_a_rooks)) {
        moves.rides = {{{1, 0}, true}, {{0, 1}, true}};
        moves.leaps.clear();
    }
    return moves;
}

/// The lines within `margin` of a marked one or a wall, each by itself, and the gaps between them, in order.
/// No value if there are too many.
std::optional<std::vector<Range>> lines_and_gaps(std::vector<Integer> marked, const Range& all, const Integer& margin) {
    // Only a leap can tell a line at the wall from the next one.
    for (const auto& wall : {all.low, all.high}) {
        if (wall && margin > 0) marked.push_back(*wall);
    }
    sort_unique(marked);
    std::vector<Range> parts;
    Range rest = all;
    for (const Integer& line : marked) {
        const Range near = rest.intersect({line - margin, line + margin});
        if (near.empty()) continue;
        if (near.size() + parts.size() > max_gap_squares) return std::nullopt;
        if (rest.low != near.low) parts.push_back({rest.low, *near.low - 1});
        for (Integer own = *near.low; own <= *near.high; ++own) parts.push_back({own, own});
        charge(static_cast<std::uint64_t>(near.size().to_int64()) * 16);
        rest.low = *near.high + 1;
    }
    if (!rest.empty()) parts.push_back(std::move(rest));
    return parts;
}

class GapGrid {
public:
    GapGrid(const RoutesQuery& query, std::vector<Range> columns, std::vector<Range> rows)
        : columns_(std::move(columns)),
          rows_(std::move(rows)),
          is_blocked_(columns_.size() * rows_.size()),
          counts_(is_blocked_.size()) {
        for (const Square& obstacle : query.board.obstacles()) is_blocked_[place(obstacle)] = true;
        for_each_cell(query.question.from, [&](std::size_t at) { counts_[at] = RouteCount::one(); });
    }

    /// The routes that end on any of these squares.
    RouteCount count(const Region& targets) const {
        RouteCount total;
        for_each_cell(targets, [&](std::size_t at) {
            total += counts_[at].times(size_of({columns_[at % columns_.size()], rows_[at / columns_.size()]}));
        });
        return total;
    }

    void move(const BandMoves& moves, const Binomials& binomials, const Budget& budget) {
        std::vector<RouteCount> next(counts_.size());
        for (const auto& ride : moves.rides) {
            const bool is_across = ride.first.y == 0;
            for (std::size_t line = 0; line < (is_across ? rows_ : columns_).size(); ++line) {
                budget.spend((is_across ? columns_ : rows_).size() * 16);
                is_across ? add_rides(columns_, line * columns_.size(), 1, next)
                          : add_rides(rows_, line, columns_.size(), next);
            }
        }
        for (const GuardedLeap& leap : moves.leaps) add_leaps(leap.reversed(), next, budget);
        for (RouteCount& count : next) count.reduce(binomials);
        counts_ = std::move(next);
    }

    /// Makes so many moves, by a power of the matrix of one. Constraints: no gap is endless.
    void move_by_powers(const Integer& length, const BandMoves& moves, const Binomials& binomials,
                        const Budget& budget) {
        MatrixPowers::Row start;
        for (const RouteCount& count : counts_) start.push_back(*count.value());
        std::vector<MatrixPowers::Row> matrix(counts_.size());
        for (std::size_t from = 0; from < matrix.size(); ++from) {
            std::ranges::fill(counts_, RouteCount());
            if (!is_blocked_[from]) counts_[from] = RouteCount::one();
            move(moves, binomials, budget);
            for (const RouteCount& count : counts_) matrix[from].push_back(*count.value());
        }
        const MatrixPowers::Row end =
            MatrixPowers(std::move(matrix), 1, binomials.modulus(), budget).times_power(std::move(start), length);
        for (std::size_t at = 0; at < end.size(); ++at) counts_[at] = RouteCount::one().times(end[at]);
    }

private:
    /// Calls `visit(place)` for the free ones. Constraints: the sides of the set are marked lines.
    template <class Visit>
    void for_each_cell(const Region& set, const Visit& visit) const {
        const auto inside = [](const std::vector<Range>& parts, const Range& range) {
            const auto is_before = [&](const Range& part) { return part.high && range.low && *part.high < *range.low; };
            const auto is_not_after = [&](const Range& part) {
                return !part.low || !range.high || *part.low <= *range.high;
            };
            return std::pair(
                static_cast<std::size_t>(std::ranges::partition_point(parts, is_before) - parts.begin()),
                static_cast<std::size_t>(std::ranges::partition_point(parts, is_not_after) - parts.begin()));
        };
        const auto [left, right] = inside(columns_, set.xs);
        for (auto [row, top] = inside(rows_, set.ys); row < top; ++row) {
            charge((right - left) * 16);
            for (std::size_t at = row * columns_.size() + left; at < row * columns_.size() + right; ++at) {
                if (!is_blocked_[at]) visit(at);
            }
        }
    }

    std::size_t place(const Square& square) const {
        const auto index = [](const std::vector<Range>& parts, const Integer& line) {
            const auto is_before = [&](const Range& part) { return part.high && *part.high < line; };
            return static_cast<std::size_t>(std::ranges::partition_point(parts, is_before) - parts.begin());
        };
        return index(rows_, square.y) * columns_.size() + index(columns_, square.x);
    }

    /// A square gets the routes to those before it in its run, to those after it, and to the others in its own gap.
    void add_rides(const std::vector<Range>& parts, std::size_t first, std::size_t pitch,
                   std::vector<RouteCount>& next) const {
        for (const bool is_forward : {true, false}) {
            RouteCount passed;
            for (std::size_t done = 0; done < parts.size(); ++done) {
                const std::size_t i = is_forward ? done : parts.size() - 1 - done, at = first + i * pitch;
                if (is_blocked_[at]) passed = {};
                next[at] += passed;
                if (counts_[at].is_none()) continue;
                const auto width = parts[i].bounded() ? std::optional(parts[i].size()) : std::nullopt;
                if (is_forward) next[at] += counts_[at].times(width ? std::optional(*width - 1) : std::nullopt);
                passed += counts_[at].times(width);
            }
        }
    }

    /// No value if that is off the board. An endless gap goes on standing for every line past it.
    static std::optional<std::size_t> moved(const std::vector<Range>& parts, std::size_t index, std::int64_t by) {
        const std::int64_t to = static_cast<std::int64_t>(index) + by, last = std::ssize(parts) - 1;
        if ((to < 0 && parts.front().low) || (to > last && parts.back().high)) return std::nullopt;
        return static_cast<std::size_t>(std::clamp<std::int64_t>(to, 0, last));
    }

    void add_leaps(const GuardedLeap& back, std::vector<RouteCount>& next, const Budget& budget) const {
        std::vector<Point> touched;
        std::ranges::transform(back.touched, std::back_inserter(touched), narrowed);
        for (std::size_t at = 0; at < next.size(); ++at) {
            budget.spend(touched.size() * 4);
            // The square that the leap leaves comes last.
            std::size_t source = at;
            const auto is_free = [&](Point by) {
                const auto x = moved(columns_, at % columns_.size(), by.x),
                           y = moved(rows_, at / columns_.size(), by.y);
                return x && y && !is_blocked_[source = *y * columns_.size() + *x];
            };
            if (!is_blocked_[at] && std::ranges::all_of(touched, is_free)) next[at] += counts_[source];
        }
    }

    std::vector<Range> columns_;
    std::vector<Range> rows_;
    std::vector<bool> is_blocked_;
    std::vector<RouteCount> counts_;
};

/// A ride treats all the lines of a gap alike, and a leap carries a difference only its own length further. So the
/// counts are level across each gap and one leap beyond it, which is as far as a leap into the gap looks.
Integer longest_leap(const BandMoves& moves) {
    Integer longest;
    for (const GuardedLeap& leap : moves.leaps) longest = std::max(longest, span(leap.step));
    return longest;
}

/// The work of counting on so many squares by powers, if that is possible and is less than going move by move.
std::optional<Integer> steps_by_powers(const RoutesQuery& query, const Integer& area) {
    const Integer products = area * area * query.horizon->bit_length() * query.terms.size();
    if (!query.binomials.modulus() || !query.board.region().bounded() || products >= *query.horizon * 4)
        return std::nullopt;
    return products * area;
}

/// The columns and the rows that hold an obstacle, or the side of a set.
std::pair<std::vector<Integer>, std::vector<Integer>> marked_lines(const RoutesQuery& query) {
    std::vector<Integer> xs, ys;
    const auto mark = [&](const Region& set) {
        for (const auto& [range, lines] : {std::pair(&set.xs, &xs), {&set.ys, &ys}}) {
            if (range->low) lines->push_back(*range->low);
            if (range->high) lines->push_back(*range->high);
        }
    };
    mark(query.question.from);
    for (const RoutesTerm& term : query.terms) mark(term.to);
    for (const Square& obstacle : query.board.obstacles()) {
        xs.push_back(obstacle.x);
        ys.push_back(obstacle.y);
    }
    return {std::move(xs), std::move(ys)};
}

/// How far from a marked line the leaps can tell two lines apart.
Integer margin_for(const RoutesQuery& query, const BandMoves& moves) {
    return longest_leap(moves) * (*query.horizon + 1);
}

Integer steps_on(const Integer& area, const RoutesQuery& query, const BandMoves& moves) {
    return steps_by_powers(query, area).value_or(area * *query.horizon * (moves.leaps.size() + 4));
}

Result<CountAnswer> count_over_gaps(const GapWalks& task, const Budget& budget) {
    const RoutesQuery& query = task.query;
    const BandMoves moves = gap_moves(task);
    auto [xs, ys] = marked_lines(query);
    const Integer longest = longest_leap(moves), margin = margin_for(query, moves);
    auto columns = lines_and_gaps(std::move(xs), query.board.region().xs, margin),
         rows = lines_and_gaps(std::move(ys), query.board.region().ys, margin);
    if (!columns || !rows || Integer(columns->size()) * rows->size() > max_gap_squares || longest > max_gap_squares)
        return too_large(concat("its lines and gaps cross in more than the limit of ", max_gap_squares, " squares"));
    const Integer area = Integer(columns->size()) * rows->size();
    const bool by_powers = steps_by_powers(query, area).has_value();
    if (steps_on(area, query, moves) > max_gap_steps)
        return too_large(concat("it would take more than the limit of ", max_gap_steps, " steps"));
    budget.require_memory(area * 2 * sizeof(RouteCount), "the lines and gaps");
    std::string how = concat("The lines between two obstacles are all alike, so the routes were counted on ",
                             columns->size(), " columns and ", rows->size(), " rows that stand for them.");
    GapGrid grid(query, std::move(*columns), std::move(*rows));
    Integer made;
    for (const std::size_t term : query.terms_by_length()) {
        const Integer& length = *query.terms[term].moves;
        if (by_powers) grid.move_by_powers(length - std::exchange(made, length), moves, query.binomials, budget);
        for (; made < length; ++made) grid.move(moves, query.binomials, budget);
        query.answer(term, grid.count(query.terms[term].to).value());
    }
    return all_answered(std::move(how));
}

}  // namespace

Integer gap_steps(const RoutesQuery& query) {
    const BandMoves moves = gap_moves(*GapWalks::of(query));
    const Integer margin = margin_for(query, moves);
    // They are counted and not listed, as an estimate must be quick. Marked lines that are near one another share their
    // margins.
    const auto lines = [&](std::vector<Integer> marked, const Range& all) {
        for (const auto& wall : {all.low, all.high}) {
            if (wall) marked.push_back(*wall);
        }
        sort_unique(marked);
        Integer kept = (all.low ? 1 : margin + 2) + (all.high ? 0 : margin + 1);
        for (std::size_t i = 1; i < marked.size(); ++i) kept += std::min(marked[i] - marked[i - 1], (margin + 1) * 2);
        return kept;
    };
    auto [xs, ys] = marked_lines(query);
    const Integer area = lines(std::move(xs), query.board.region().xs) * lines(std::move(ys), query.board.region().ys);
    return steps_on(area, query, moves);
}

constinit const CountMethod count_by_gaps = CountMethod::of<count_over_gaps, rides_along_the_axes>(
    "gaps", "a number of moves, and rides both ways along rows or columns, with or without leaps");

}  // namespace leaper
