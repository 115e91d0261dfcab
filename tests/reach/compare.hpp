#pragma once

#include "render/text.hpp"
#include "support/support.hpp"

namespace leaper {

inline std::string as_command(const ReachQuestion& question, const Integer& moves) {
    return concat("reach ", question.piece.name(), " 0..", moves, " --", mode_name(question.mode), " --from ",
                  question.from, " ", as_options(question.board), " --method '", question.method, "'");
}

/// Expects the counts of the method `truth` for every n up to `moves`, and its members for one n.
/// The question is prepared up to `horizon`. False if it was refused.
inline bool agrees_with(const char* truth, const ReachQuestion& question, int moves, const Integer& horizon,
                        const Sampler& draw) {
    SCOPED_TRACE(as_command(question, moves));
    const Budget budget(Limits{.memory_mb = 256});
    const auto fast = unless_refused([&] { return Reach(question, horizon, budget); });
    if (!fast) return false;
    const Reach slow({question.piece, question.board, question.from, question.mode, truth}, moves, budget);
    for (int n = 0; n <= moves && !testing::Test::HasFailure(); ++n)
        EXPECT_EQ(fast->count(n), slow.count(n)) << "n = " << n;
    const std::int64_t n = draw.between(0, moves);
    const auto several =
        static_cast<std::size_t>(std::min<std::int64_t>(moves - n + 1, question.board.is_open_plane() ? 99 : 3));
    EXPECT_EQ(fast->counts(n, several), slow.counts(n, several));
    const std::vector<Square> squares = slow.squares(n);
    if (squares.size() < 2000) {
        EXPECT_EQ(fast->squares(n), squares) << "n = " << n;
    }
    for (int probe = 0; probe < 30; ++probe) {
        const Square near = squares.empty() || probe < 5
                                ? question.from
                                : squares[static_cast<std::size_t>(draw.between(0, std::ssize(squares) - 1))];
        const Square square = probe % 3 == 0 ? near : near + draw.offset(4);
        EXPECT_EQ(fast->contains(square, n), std::ranges::binary_search(squares, square)) << square << " at n = " << n;
    }
    return true;
}

}  // namespace leaper
