#include "reach/compare.hpp"

namespace leaper {
namespace {

TEST(QuadtreeReach, MatchesTheOracle) {
    for_all(60, [](const Sampler& draw) {
        const Region area = draw.rectangle(12);
        const Square from = draw.square(area);
        const Piece piece = draw.one_in(4) ? parse_piece(draw.pick({"W3", "nN", "B2"})) : draw.leaper();
        const Board board(draw.opened(area), draw.obstacles(area, 20, from));
        EXPECT_TRUE(agrees_with("oracle", {piece, board, from, draw.mode(), "quadtree"}, 10, 10, draw));
    });
}

TEST(QuadtreeReach, MatchesASearchOverManyBlocks) {
    for_all(30, [](const Sampler& draw) {
        const Region area = draw.rectangle(draw.pick({6, 200}));
        const Square from = draw.square(area);
        Board board(draw.opened(area), draw.obstacles(area, 8, from));
        if (area.area() < 40) board = Board::tiled(Board(area, board.obstacles()));
        EXPECT_TRUE(agrees_with("search", {draw.leaper(), board, from, draw.mode(), "quadtree"}, 100, 100, draw));
    });
}

TEST(QuadtreeReach, MatchesTheCertificatesAtHugeN) {
    for_all(20, [](const Sampler& draw) {
        const bool has_walls = draw.one_in(2);
        const Integer n = abs(draw.integer(draw.pick({62, 70})));
        const Board board = has_walls ? Board(Region{{-3, n / 2 + 99}, {-n / 3 - 99, n + 99}})
                                      : Board({}, draw.obstacles(Region::around({}, 4), 12, {}));
        ReachQuestion question{parse_piece(draw.pick({"knight", "king", "zebra"})), board, {}, draw.mode(), "quadtree"};
        const auto count = reach(question, n).count;
        question.method = has_walls ? "clipped-cones" : "fold";
        EXPECT_EQ(count, reach(question, n).count) << as_command(question, n);
    });
}

}  // namespace
}  // namespace leaper
