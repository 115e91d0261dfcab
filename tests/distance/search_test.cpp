#include "distance/compare.hpp"

namespace leaper {
namespace {

TEST(ClosedForms, MatchTheOracle) {
    for (const char* name : {"knight", "king", "wazir"}) {
        const Piece piece = parse_piece(name);
        for (int n = 0; n <= 32; ++n) {
            for (const Square& square : reached_squares({piece, {}, {}, ReachMode::first, "oracle"}, n).squares) {
                ASSERT_EQ(distance({piece, {}, {}, square, false, "closed-form"}).distance, n) << name << " " << square;
            }
        }
        for_all(100, [&](const Sampler& draw) {
            EXPECT_TRUE(agrees_with_oracle({piece, {}, draw.offset(9), draw.offset(9), true, "closed-form"}));
        });
    }
}

TEST(ClosedForms, AreChosenByMovesAndNotByName) {
    EXPECT_EQ(distance({parse_piece("fhNbhN"), {}, {}, {number("10^18"), 7}}).method, "closed-form");
    const Piece camel = parse_piece("camel");
    EXPECT_EQ(distance({Piece("knight", camel.quiet(), camel.captures()), {}, {}, {3, 1}}).distance, 1);
}

TEST(Search, MatchesTheOracleForAnyPiece) {
    for (const char* method : {"search", "sparse-search", ""}) {
        for_all(1000, [&](const Sampler& draw) {
            const Region region = draw.rectangle(20);
            const Square from = draw.square(region);
            EXPECT_TRUE(agrees_with_oracle({draw.any_piece(), Board(region, draw.obstacles(region, 40, from)), from,
                                            draw.square(region), true, method}));
        });
    }
}

TEST(Search, WorksFarFromTheOrigin) {
    for_all(100, [](const Sampler& draw) {
        const Region region = draw.rectangle(12).shifted({draw.integer(draw.pick({62, 63, 100})), draw.integer(64)});
        const Square from = draw.square(region);
        EXPECT_TRUE(agrees_with_oracle({draw.leaper(), Board(region, draw.obstacles(region, 20, from)), from,
                                        draw.square(region), true, "search"}));
    });
}

TEST(Search, FollowsTiledBoards) {
    int answered = 0;
    for_all(100, [&](const Sampler& draw) {
        const Region tile = draw.rectangle(5);
        const Square from = draw.square(tile);
        answered += agrees_with_oracle({parse_piece(draw.pick({"king", "wazir", "knight"})),
                                        Board::tiled(Board(tile, draw.obstacles(tile, 3, from))), from,
                                        from + draw.offset(15)});
    });
    EXPECT_TRUE(in_share_of_runs(answered, 80));
}

}  // namespace
}  // namespace leaper
