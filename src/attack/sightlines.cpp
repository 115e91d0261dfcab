#include "attack/sightlines.hpp"

#include "model/stepping.hpp"

namespace leaper {

void Sightlines::learn(const PositionData& data) {
    for (; known_kinds_ < data.kinds.size(); ++known_kinds_) {
        for (const Move& move : data.kinds[known_kinds_].captures) {
            has_hops_ |= move.is_hop();
            if (move.range == 1) {
                leaps_.insert(move.step);
            } else if (known_lines_.insert(undirected(move.step)).second) {
                lines_.push_back(undirected(move.step));
            }
        }
    }
}

SquaresAnswer attackers_by_scan(const AttackersQuestion& question, const Budget& budget) {
    const PositionData& data = question.position.data();
    Sightlines sightlines;
    sightlines.learn(data);
    std::vector<Integer> on_line;
    const auto look = [&](std::size_t line, int sign, const auto& visit) {
        const Offset& step = sightlines.lines()[line];
        if (sign > 0) {
            budget.spend(data.entries.size() + 1);
            on_line.clear();
            const Integer number = cross(step, question.square);
            for (const auto& entry : data.entries) {
                if (cross(step, entry.square) != number) continue;
                if (const auto steps = steps_between(entry.square - question.square, step)) on_line.push_back(*steps);
            }
        }
        std::vector<Integer> ahead;
        for (const Integer& steps : on_line) {
            if (steps.sign() == sign) ahead.push_back(abs(steps));
        }
        for (const auto& obstacle : scan_stops({step * sign, std::nullopt}, data.board, question.square, budget)) {
            if (obstacle) ahead.push_back(obstacle->steps);
        }
        std::ranges::make_heap(ahead, std::greater());
        for (; !ahead.empty() && visit(ahead.front()); ahead.pop_back()) std::ranges::pop_heap(ahead, std::greater());
    };
    return {
        {"", "It looked outward from the square along each piece's captures, as far as the first things in the way."},
        sightlines.attackers(data, question.square, question.side, question.through, look)};
}

}  // namespace leaper
