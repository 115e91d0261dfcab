#include "formula/growth.hpp"

#include <algorithm>

#include "core/meter.hpp"
#include "core/text.hpp"
#include "leaper/error.hpp"

namespace leaper {

LinearRange::LinearRange(const Integer& n, const Range& range, const Range& next) {
    if (range.low.has_value() != next.low.has_value() || range.high.has_value() != next.high.has_value())
        refuse_formula("ranges whose ends are linear in n");
    if (range.low) low = Linear::through(n, *range.low, *next.low);
    if (range.high) high = Linear::through(n, *range.high, *next.high);
    if (low && high && size().speed < 0) refuse_formula("boards and sets that do not shrink");
}

Range LinearRange::operator()(const Integer& n) const {
    return {low ? std::optional((*low)(n)) : std::nullopt, high ? std::optional((*high)(n)) : std::nullopt};
}

void LinearRange::add_ends(std::vector<Linear>& all) const {
    if (low) all.push_back(*low);
    if (high) all.push_back(*high);
}

void LinearRegion::require_to_stay_in(const LinearRegion& walls) const {
    const auto passes = [](const std::optional<Linear>& one, const std::optional<Linear>& other) {
        return one && other && one->speed > other->speed;
    };
    if (passes(xs.low, walls.xs.high) || passes(walls.xs.low, xs.high) || passes(ys.low, walls.ys.high) ||
        passes(walls.ys.low, ys.high))
        refuse_formula("squares that stay on the board for every n");
}

LinearBoard::LinearBoard(const Integer& n, const Board& board, const Board& next)
    : walls_(n, board.region(), next.region()), sample_(board) {
    const SquareList &own = board.obstacles(), &others = next.obstacles();
    const bool is_alike = board.kind() == next.kind() && board.wrap() == next.wrap() &&
                          board.barriers() == next.barriers() && std::ranges::equal(own.xs(), others.xs()) &&
                          std::ranges::equal(own.ys(), others.ys()) && own.wide() == others.wide();
    const bool can_grow = Rectangle::admits(board) || WrappedBoard::admits(board);
    if (!is_alike || !(can_grow || board.outline() == next.outline()))
        refuse_formula("a rectangle that grows round obstacles that stay where they are");
    for (const LinearRange* side : {&walls_.xs, &walls_.ys}) {
        const bool closes_in = side->low.value_or(Linear()).speed > 0 || side->high.value_or(Linear()).speed < 0;
        if (closes_in && board.has_obstacles()) refuse_formula("obstacles that stay on the board for every n");
    }
}

Board LinearBoard::operator()(const Integer& n) const {
    if (walls_.is_fixed()) return sample_;
    const Board rectangle(walls_(n), sample_.obstacles());
    return sample_.wrap() == Wrap::none ? rectangle : Board::wrapped(rectangle, sample_.wrap());
}

Integer first_that_makes_sense(const Integer& n, const std::function<void(const Integer&)>& check) {
    for (Integer tried = n; tried < max_earlier_terms; ++tried) {
        try {
            check(tried);
            return tried;
        } catch (const InputError&) {
            charge(1024);
        }
    }
    check(n);
    return n;
}

ProvedSequence quasi_polynomial(Answer how, const Term& term, const Integer& first, int degree,
                                const Integer& threshold, const Integer& period) {
    return {.how = std::move(how),
            .parts = {{term, std::max(threshold, first), period}},
            .term = term,
            .degree = degree,
            .first = first,
            .has_every_term = true};
}

ProvedSequence growing_sequence(const GrowingQuestion& question, const Budget& budget) {
    return std::visit(
        [&](const auto& growing) {
            if (growing.n < 0 || growing.n > max_earlier_terms)
                throw InputError(concat("the sequence starts at n = ", brief(growing.n), "; write one from 0 to ",
                                        max_earlier_terms));
            if (growing.at_n.piece != growing.at_next.piece) refuse_formula("a piece that is the same for every n");
            return growing_sequence(growing, budget);
        },
        question);
}

Formula growing_formula(const GrowingQuestion& question, const Budget& budget) {
    return Derivation(growing_sequence(question, budget), budget).formula();
}

}  // namespace leaper
