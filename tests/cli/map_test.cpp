#include "support/support.hpp"

namespace leaper {
namespace {

TEST(Map, DrawsInTheTerminal) {
    EXPECT_EQ(answer_to("map knight a1 --to c3 --board 4x3 --block b3"),
              "knight: moves from the start, 4 to the target\n"
              "3 | *2  #  T  7\n"
              "2 |  5  6 *1  4\n"
              "1 |  S *3  6  5\n"
              "  +------------\n"
              "     a  b  c  d\n"
              "S start   T target   0..7 moves   * path   # obstacle\n");
    EXPECT_THAT(answer_to("map knight --window 10^30..10^30+1,0..0"),
                HasSubstr("add 500000000000000000000000000000 to each distance"));
}

TEST(Map, ShadesWhatTheQuestionsCount) {
    for_all(100, [](const Sampler& draw) {
        const Region region = draw.rectangle(12);
        const Square from = draw.square(region);
        const Board board(region, draw.obstacles(region, 8, from));
        const ReachQuestion question{draw.any_piece(), board, from, draw.mode()};
        const Position position = draw.position(board, region, 8);
        const auto shaded = [](const Picture& picture) { return std::ranges::count(picture.field.values, 0); };
        EXPECT_EQ(shaded(reach_picture(question, 3, region)), reach(question, 3).count);
        EXPECT_EQ(shaded(attack_picture({question.piece, board, from}, region)),
                  attack({question.piece, board, from}).count);
        EXPECT_EQ(shaded(position_picture(position, {}, Side::black, region)), cover({position, Side::black}).count);
    });
}

TEST(Map, ColoursOnlyATerminalThatAllowsIt) {
    const auto escapes = [](const std::string& command) {
        return Shell().run(command).out.find("\x1B[38") != std::string::npos;
    };
    EXPECT_TRUE(escapes("env -u NO_COLOR TERM=xterm script -qc 'leaper map king' /dev/null"));
    EXPECT_FALSE(escapes("NO_COLOR=1 TERM=xterm script -qc 'leaper map king' /dev/null"));
    EXPECT_FALSE(escapes("env -u NO_COLOR TERM=xterm leaper map king"));
}

TEST(Map, KeepsNamesAsText) {
    const MoveSet moves = parse_piece("king").quiet();
    const std::string svg =
        draw(attack_picture({Piece("<script>&\x01", moves, moves)}, Region::around({}, 1)), PictureFormat::svg);
    EXPECT_THAT(svg, HasSubstr("&#60;script&#62;&#38;?"));
    EXPECT_THAT(svg, testing::Not(HasSubstr("<script")));
}

TEST(Map, AFailedWriteLeavesTheOldFileWhole) {
    const Shell shell;
    EXPECT_EQ(shell.run("leaper map knight --to 10^30,7 -o m.png").status, 0);
    const std::string before = shell.read("m.png");
    EXPECT_THAT(before, testing::StartsWith("\x89PNG"));
    EXPECT_EQ(shell.run("ulimit -f 1; leaper map zebra -o m.png").status, 3);
    EXPECT_EQ(shell.read("m.png"), before);
    EXPECT_EQ(shell.run("ls -A | grep -c part").out, "0\n");
    expect_failure("map knight -o m.gif", 2, "'m.gif'");
    expect_failure("map knight -o absent/m.svg", 2, "absent/m.svg");
    expect_failure("map knight --window 0..10^9,0..10^9 -o m.png", 3, "limit");
}

}  // namespace
}  // namespace leaper
