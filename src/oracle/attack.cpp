#include "oracle/oracle.hpp"

#include "leaper/error.hpp"

namespace leaper::oracle {
namespace {

Walker walker_among(const Position& position, const Budget& budget) {
    std::set<Square> occupied;
    for (std::size_t i = 0; i < position.size(); ++i) occupied.insert(position[i].square);
    return {position.board(), budget, std::move(occupied)};
}

MoveSet captures_of(const PlacedPiece& placed) {
    std::vector<Move> moves(placed.piece.captures().begin(), placed.piece.captures().end());
    for (Move& move : moves) move.step = move.step * (placed.side == Side::black ? -1 : 1);
    return MoveSet(moves);
}

}  // namespace

AttackAnswer attack(const Position& position, const Square& from, const Square& beyond, const Budget& budget) {
    return attack(walker_among(position, budget), captures_of(*position.at(from)), from, beyond);
}

SquaresAnswer attackers(const AttackersQuestion& question, const Budget& budget) {
    const Walker walker = walker_among(question.position, budget);
    std::set<Square> found;
    for (std::size_t i = 0; i < question.position.size(); ++i) {
        const PlacedPiece placed = question.position[i];
        if (question.side.value_or(placed.side) != placed.side) continue;
        if (walker.landings(captures_of(placed), placed.square, question.square, question.through)
                .squares.contains(question.square))
            found.insert(placed.square);
    }
    return {{"", "Brute force walked every piece's moves."}, {found.begin(), found.end()}};
}

CountAnswer cover(const CoverQuestion& question, const Budget& budget) {
    const Position& position = question.position;
    const Region& region = position.board().region();
    if (question.free && !region.bounded())
        throw Refusal("brute force cannot count the free squares of an infinite board");
    const Walker walker = walker_among(position, budget);
    CountAnswer answer{{"", "Brute force walked every piece's moves."}};
    std::set<Square> taken;
    for (std::size_t i = 0; i < position.size(); ++i) {
        const PlacedPiece placed = position[i];
        if (question.free) taken.insert(placed.square);
        if (question.side.value_or(placed.side) != placed.side) continue;
        Walker::Landings landings = walker.landings(captures_of(placed), placed.square, placed.square);
        if (landings.endless) return answer;
        taken.merge(landings.squares);
        walker.hold(taken.size());
    }
    for (const Square& obstacle : question.free ? position.board().obstacles() : SquareList()) taken.insert(obstacle);
    answer.count = question.free ? region.area() - taken.size() : taken.size();
    return answer;
}

AttackAnswer attack(const Walker& walker, const MoveSet& captures, const Square& from, const Square& beyond) {
    const Walker::Landings landings = walker.landings(captures, from, beyond);
    AttackAnswer answer;
    if (!landings.endless) answer.count = landings.squares.size();
    for (const Square& square : landings.squares) answer.rays.push_back({square - from, 1, 1});
    answer.explanation = "Brute force walked each move one square at a time.";
    return answer;
}

}  // namespace leaper::oracle
