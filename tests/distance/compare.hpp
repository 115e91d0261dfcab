#pragma once

#include "support/support.hpp"

namespace leaper {

inline std::string as_command(const DistanceQuestion& question) {
    return concat("distance ", question.piece.name(), " ", question.from, " ", question.to, " ",
                  as_options(question.board), " --method '", question.method, "'");
}

/// Expects the oracle's distance and a legal path of that length. Where the oracle's search does not end, a path
/// must still be legal. False if the method refused.
inline bool agrees_with_oracle(DistanceQuestion question) {
    SCOPED_TRACE(as_command(question));
    question.path = true;
    const auto answer = unless_refused([&] { return distance(question, Limits{.memory_mb = 64}); });
    if (!answer) return false;
    if (answer->distance) {
        EXPECT_EQ(answer->path->start(), question.from);
        EXPECT_EQ(answer->path->finish(), question.to);
        EXPECT_EQ(answer->path->length(), answer->distance);
        EXPECT_TRUE(oracle::is_legal(*answer->path, question.piece, question.board));
    }
    question.method = "oracle";
    if (const auto truth =
            unless_refused([&] { return distance(question, Limits{.memory_mb = answer->distance ? 8U : 1U}); })) {
        EXPECT_EQ(answer->distance, truth->distance);
    }
    return true;
}

}  // namespace leaper
