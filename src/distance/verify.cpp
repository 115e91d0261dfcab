#include "leaper/verify.hpp"

#include "distance/clearance.hpp"

namespace leaper {

std::optional<PathFault> first_fault(const Piece& piece, const Board& board, const Path& path, const Budget& budget) {
    board.require_start(path.start());
    const Clearance clearance(piece.quiet(), board, budget);
    Square at = path.start();
    Integer made;
    for (const Block& block : path.blocks()) {
        const Offset period = block.period();
        std::optional<PathFault> first;
        for (std::size_t i = 0; i < block.moves.size(); at += block.moves[i++]) {
            const auto round = clearance.first_fault(at, block.moves[i], period, block.repeat);
            if (!round) continue;
            const Integer number = made + *round * block.moves.size() + i + 1;
            if (!first || number < first->move)
                first = {number, at + period * *round, at + period * *round + block.moves[i], ""};
        }
        if (first) {
            first->reason = !clearance.knows(first->to - first->from) ? "the piece has no such move"
                            : !board.contains(first->to)              ? "it leaves the board"
                            : board.blocked(first->to)                ? "it lands on an obstacle"
                                                                      : "its way is blocked, or it lacks a hurdle";
            return first;
        }
        at += period * (block.repeat - 1);
        made += block.repeat * block.moves.size();
    }
    return std::nullopt;
}

}  // namespace leaper
