#include "reach/compare.hpp"

namespace leaper {
namespace {

TEST(Cones, MatchTheOracle) {
    for_all(300, [](const Sampler& draw) {
        EXPECT_TRUE(agrees_with("oracle", {draw.leaper(), {}, draw.offset(5), draw.mode(), "cones"}, 10, 10, draw));
    });
}

TEST(Cones, MatchASearchPastTheirThreshold) {
    for_all(100, [](const Sampler& draw) {
        EXPECT_TRUE(agrees_with("search", {draw.leaper(5), {}, {}, draw.mode(), "cones"}, 70, 70, draw));
    });
}

TEST(Cones, MindTheFirstTerms) {
    const ReachQuestion king{parse_piece("king")}, wazir{parse_piece("wazir")};
    for (const auto& [n, count] : {std::pair{0, 1}, {1, 8}, {2, 25}, {3, 49}}) EXPECT_EQ(reach(king, n).count, count);
    for (const Integer& n : {Integer(0), Integer(1), Integer(INT64_MAX), number("10^40")})
        EXPECT_EQ(reach(wazir, n).count, (n + 1) * (n + 1));
    EXPECT_THROW(reach(king, -1), InputError);
}

TEST(Layers, MatchTheOracleForAnyPiece) {
    for (const char* method : {"search", "sparse-search", ""}) {
        for_all(300, [&](const Sampler& draw) {
            const Region region = draw.rectangle(12);
            const Square from = draw.square(region);
            const ReachQuestion question{draw.any_piece(), Board(region, draw.obstacles(region, 15, from)), from,
                                         draw.mode(), method};
            EXPECT_TRUE(agrees_with("oracle", question, 40, draw.pick<Integer>({40, number("10^18")}), draw));
        });
    }
}

}  // namespace
}  // namespace leaper
