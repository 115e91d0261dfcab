#include "support/support.hpp"

namespace leaper {
namespace {

void expect_oracle_attacks(const AttackQuestion& question, const Square& target) {
    SCOPED_TRACE(concat("attack ", question.piece.name(), " ", question.from, " ", as_options(question.board)));
    const AttackQuestion slow{question.piece, question.board, question.from, "oracle"};
    const auto count = attack(slow).count;
    EXPECT_EQ(attack(question).count, count);
    EXPECT_EQ(attacks(question, target).yes, attacks(slow, target).yes) << target;
    if (count) {
        EXPECT_EQ(attacked_squares(question).squares, attacked_squares(slow).squares);
    }
}

TEST(Attack, MatchesTheOracleOnAnyBoard) {
    for_all(3000, [](const Sampler& draw) {
        const Region area = draw.rectangle(14);
        const Square from = draw.square(area);
        const Board board(draw.one_in(2) ? draw.opened(area) : area, draw.obstacles(area, 40, from));
        const bool tiled = board.region().bounded() && draw.one_in(4);
        expect_oracle_attacks({draw.any_piece(), tiled ? Board::tiled(board) : board, from}, draw.square(area));
    });
}

TEST(Attack, MatchesTheOracleAcrossTheEdgeOf64Bits) {
    for_all(500, [](const Sampler& draw) {
        const Region area = Region::around({draw.pick<Integer>({INT64_MAX, INT64_MIN, INT32_MAX}),
                                            draw.pick<Integer>({INT64_MAX, 0, number("10^30")})},
                                           6);
        const Square from = draw.square(area);
        expect_oracle_attacks({draw.one_in(2) ? parse_piece("queen") : draw.any_piece(),
                               Board(area, draw.obstacles(area, 40, from)), from},
                              draw.square(area));
    });
}

TEST(Attack, CostsNothingForTheBoardsSize) {
    const Integer side = number("10^30");
    EXPECT_EQ(attack({parse_piece("RDD"), Board(Region::sized(side, side), {{2, 1}}), {1, 1}}).count,
              side - 1 + side / 2 - 1);
    EXPECT_THROW(attacked_squares({parse_piece("rook"), Board(Region::sized(side, side)), {1, 1}}), Refusal);
}

}  // namespace
}  // namespace leaper
