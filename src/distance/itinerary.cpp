#include "distance/itinerary.hpp"

#include <algorithm>

#include "math/integer_program.hpp"
#include "model/stepping.hpp"

namespace leaper {

std::vector<Leg> legs_of(const MoveSet& moves, bool pairs_leaps) {
    std::vector<Leg> legs;
    for (const Move& move : moves) {
        const bool two_way = (pairs_leaps || move.range != 1) && has_opposite(moves, move) && move.gait == Gait::plain;
        if (!two_way) {
            legs.push_back({move.step, {1, move.range}});
        } else if (undirected(move.step) == move.step) {
            legs.push_back({move.step, move.range ? Range{-*move.range, move.range} : Range{}});
        }
    }
    return legs;
}

std::optional<std::vector<Square>> any_itinerary(const std::vector<Leg>& legs, const Region& region, const Square& from,
                                                 const Square& to, const Budget& budget) {
    const Region walls = region.shifted(-from);
    std::vector<Offset> steps;
    Integer longest, largest = span(to - from) + 1;
    for (const auto& end : {walls.xs.low, walls.xs.high, walls.ys.low, walls.ys.high}) largest += abs(end.value_or(0));
    for (const Leg& leg : legs) {
        longest = std::max(longest, span(steps.emplace_back(leg.step)));
        largest += abs(leg.lengths.high.value_or(0));
    }
    // If there is a way, there is one with no longer ride (von zur Gathen and Sieveking; Hadamard).
    const Integer enough = largest * pow(longest * (legs.size() + 1), legs.size() + 2);
    IntegerProgram program(steps, to - from);
    std::vector<Integer> xs, ys;
    for (const Leg& leg : legs) {
        std::vector<Integer> own(xs.size() + 1);
        own.back() = 1;
        program.require(own, region.bounded() ? leg.lengths : leg.lengths.intersect({-enough, enough}));
        xs.push_back(leg.step.x);
        ys.push_back(leg.step.y);
        if (&leg == &legs.back()) break;
        program.require(xs, walls.xs);
        program.require(ys, walls.ys);
    }
    const auto lengths = program.solve(budget);
    if (!lengths) return std::nullopt;
    std::vector<Square> squares{from};
    for (std::size_t i = 0; i < legs.size(); ++i) squares.push_back(squares.back() + legs[i].step * (*lengths)[i]);
    return squares;
}

Itinerary::Itinerary(std::vector<Leg> legs, const Region& region, Square from, const Square& to)
    : legs_(std::move(legs)), from_(std::move(from)), base_(legs_.size()), freedom_(legs_.size()) {
    std::vector<std::size_t> open;
    std::vector<Offset> steps;
    Offset rest = to - from_;
    for (std::size_t i = 0; i < legs_.size(); ++i) {
        if (legs_[i].lengths.bounded() && legs_[i].lengths.size() == 1) {
            base_[i] = *legs_[i].lengths.low;
            rest -= legs_[i].step * base_[i];
        } else {
            open.push_back(i);
            steps.push_back(legs_[i].step);
        }
    }
    const Lattice lattice(steps, true);
    const auto solution = lattice.solve(rest);
    if (!solution) return;
    const auto& kernel = lattice.kernel();
    is_decided_ = kernel.size() <= 2;
    if (!is_decided_) return;
    for (std::size_t j = 0; j < open.size(); ++j) {
        base_[open[j]] = (*solution)[j];
        freedom_[open[j]] = {kernel.empty() ? 0 : kernel[0][j], kernel.size() < 2 ? 0 : kernel[1][j]};
    }

    if (kernel.size() < 2) line_ = kernel.empty() ? Range{0, 0} : Range{};
    const auto require = [&](const Offset& normal, const Integer& constant, const Range& range) {
        line_ ? void(line_ = line_->intersect(range.steps_inside(constant, normal.x)))
              : polygon_.require(normal, constant, range);
    };
    Square at = from_;
    Offset across, up;
    for (std::size_t i = 0; i < legs_.size(); ++i) {
        at += legs_[i].step * base_[i];
        across += freedom_[i] * legs_[i].step.x;
        up += freedom_[i] * legs_[i].step.y;
        require(freedom_[i], base_[i], legs_[i].lengths);
        require(across, at.x, region.xs);
        require(up, at.y, region.ys);
    }
    if (line_) {
        is_infinite_ = !line_->bounded();
        const Integer nearest = line_->clamp(0), margin = span(to - from_) * 4 + 1024;
        if (is_infinite_) line_ = line_->intersect({nearest - margin, nearest + margin});
        count_ = line_->size();
        return;
    }
    const auto boxed = [&](const Integer& radius) {
        Polygon box = polygon_;
        for (const Offset& axis : {Offset{1, 0}, Offset{0, 1}}) box.require(axis, 0, {-radius, radius});
        return box;
    };
    const Integer radius = polygon_.radius();
    count_ = boxed(radius).count();
    is_infinite_ = !region.bounded() && count_ > 0 && boxed(radius * 2).count() > count_;
    polygon_ = boxed(radius);
}

std::vector<Square> Itinerary::squares(const Integer& index) const {
    const Square point = line_ ? Square{*line_->low + index, 0} : polygon_.point(index);
    std::vector<Square> all{from_};
    for (std::size_t i = 0; i < legs_.size(); ++i)
        all.push_back(all.back() + legs_[i].step * (base_[i] + dot(freedom_[i], point)));
    return all;
}

}  // namespace leaper
