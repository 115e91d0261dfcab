// The bishop among obstacles on a board that is very long for its breadth.
//
// A shortest path goes deep into a long empty stretch only to cross it, and one more zigzag's length of it costs two
// moves. So each such stretch is shortened by whole zigzags, the lines are searched, and the zigzags are put back.
// Checked: against the search of the whole board.
#include <algorithm>

#include "distance/methods.hpp"
#include "distance/strip_field.hpp"
#include "model/lengthwise.hpp"
#include "model/listing.hpp"

namespace leaper {
namespace {

/// In breadths: a stretch keeps so much on either side of its cut, of which a path that turns back uses under five.
constexpr int kept_breadths = 7;

class ShortBoard {
public:
    explicit ShortBoard(const DistanceQuery& query)
        : breadth_(*StripField::breadth(query.board.region())), oriented_(query.board.region()) {
        std::vector<Integer> marks{along(query.from), along(query.to)};
        for (const Square& obstacle : query.board.obstacles()) marks.push_back(along(obstacle));
        sort_unique(marks);
        const Integer kept = breadth_ * kept_breadths, zigzag = (breadth_ - 1) * 2;
        for (std::size_t i = 0; i + 1 < marks.size(); ++i) {
            const Integer removed = cuts_.back().removed, zigzags = (marks[i + 1] - marks[i] - kept * 2) / zigzag;
            if (zigzags > 0) cuts_.push_back({marks[i] + kept, marks[i] + kept - removed, removed + zigzags * zigzag});
        }
        Region region = oriented_(query.board.region());
        region.xs = region.xs.intersect({marks.front() - kept, marks.back() + kept});
        *region.xs.high -= cuts_.back().removed;
        SquareList obstacles;
        for (const Square& obstacle : query.board.obstacles()) obstacles.push_back(shortened(obstacle));
        board_ = Board(oriented_(region), std::move(obstacles));
    }

    const Board& board() const { return board_; }
    Square shortened(const Square& square) const {
        return square - lengthwise(cut_before(along(square), &Cut::real).removed);
    }
    /// No value near a cut.
    std::optional<Square> real(const Square& square) const {
        const Cut& cut = cut_before(along(square) - breadth_ * 2, &Cut::place);
        if (&cut != &cut_before(along(square) + breadth_ * 2, &Cut::place)) return std::nullopt;
        return square + lengthwise(cut.removed);
    }

private:
    struct Cut {
        Integer real;
        /// On the short board.
        Integer place;
        /// By this cut and those before it.
        Integer removed;
    };
    Integer along(const Square& square) const { return oriented_(square).x; }
    Offset lengthwise(const Integer& length) const { return oriented_(Offset{length, 0}); }
    const Cut& cut_before(const Integer& position, Integer Cut::* measure) const {
        return *std::prev(std::ranges::upper_bound(cuts_.begin() + 1, cuts_.end(), position, {}, measure));
    }

    Integer breadth_;
    Lengthwise oriented_;
    /// The first stands for none.
    std::vector<Cut> cuts_{{}};
    Board board_;
};

}  // namespace

bool bishop_goes_far(const DistanceQuery& query) {
    const auto breadth = StripField::breadth(query.board.region());
    return query.board.has_obstacles() && is_bishop(query.moves) && breadth &&
           span(query.offset) > *breadth * kept_breadths * 4;
}

DistanceAnswer by_shortened_lines(const DistanceQuery& query, const Budget& budget) {
    const Piece& piece = query.question.piece;
    const ShortBoard shorter(query);
    const DistanceQuestion question{piece, shorter.board(), shorter.shortened(query.from), shorter.shortened(query.to)};
    DistanceAnswer answer = by_lines(DistanceQuery(question), budget);
    answer.explanation += " The board's long empty stretches were first shortened by whole zigzags, of two moves each.";
    if (!answer.path) return answer;
    const Board empty(query.board.region());
    Path path(query.from);
    Square at = query.from;
    bool is_crossing = false;
    for (const Square& square : *answer.path) {
        const auto next = shorter.real(square);
        if (next && is_crossing) {
            path.append(*by_bishop(DistanceQuery({piece, empty, at, *next}), budget).path);
        } else if (next && next != at) {
            path.append(*next - at);
        }
        is_crossing = !next;
        at = next.value_or(at);
    }
    return reached(std::move(path), std::move(answer.explanation));
}

}  // namespace leaper
