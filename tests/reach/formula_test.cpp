#include "reach/compare.hpp"

namespace leaper {
namespace {

/// Checks every part of a formula against a search, far past its threshold. False if it is refused.
bool is_proved_right(const ReachQuestion& question) {
    SCOPED_TRACE(as_command(question, 0));
    const auto found = unless_refused([&] { return formula(question, Limits{.memory_mb = 256}); });
    if (!found || found->threshold > 150) return false;
    const std::int64_t last = found->threshold.to_int64() * 2 + 70;
    const Budget budget;
    const Reach search({question.piece, question.board, question.from, question.mode, "search"}, last, budget);
    const GeneratingFunction& function = *found->generating_function;
    std::vector<Integer> series;
    for (std::int64_t n = 0; n <= last && !testing::Test::HasFailure(); ++n) {
        EXPECT_EQ((*found)(n), search.count(n)) << "n = " << n;
        series.push_back(n < std::ssize(function.numerator) ? function.numerator[n] : 0);
        for (std::int64_t i = 0; i < std::min(n, std::ssize(function.recurrence)); ++i)
            series.back() += function.recurrence[i] * series[n - 1 - i];
        EXPECT_EQ(series.back(), search.count(n)) << "the series at n = " << n;
    }
    if (found->polynomials.size() <= 2) {
        const std::string line = describe(*found)[0];
        EXPECT_FALSE(check_claim(question, line).failure) << line;
        EXPECT_TRUE(found->threshold == 0 || check_claim(question, line, found->threshold - 1).failure) << line;
    }
    return true;
}

TEST(Formulas, HoldOnThePlane) {
    for_all(100, [](const Sampler& draw) { EXPECT_TRUE(is_proved_right({draw.leaper(), {}, {}, draw.mode()})); });
}

TEST(Formulas, HoldAmongWallsAndObstacles) {
    for (const char* method : {"", "clipped-cones"}) {
        int proved = 0;
        for_all(80, [&](const Sampler& draw) {
            const Region area = draw.rectangle(8);
            const Square from = draw.square(area);
            proved += is_proved_right({draw.leaper(2),
                                       Board(draw.opened(area), draw.obstacles(area, draw.pick({0, 0, 4}), from)), from,
                                       draw.mode(), method});
        });
        EXPECT_TRUE(in_share_of_runs(proved, 40));
    }
}

TEST(Formulas, SpendLittleOnACornerThatThePieceSoonLeaves) {
    const ReachQuestion question{
        parse_piece("moves:-5,3"), Region{{0, {}}, {0, {}}}, {0, 0}, ReachMode::exactly, "clipped-cones"};
    EXPECT_EQ(describe(formula(question, Limits{.work = 1 << 28})).front(), "a(n) = 0 for n >= 1");
}

TEST(Formulas, AreNotFooledByALongRunOfOneQuadratic) {
    const ReachQuestion question{parse_piece("moves:-4,-4/-3,-4/-2,2/3,2/3,5/5,-5")};
    const auto count = [&](int n) { return *reach(question, n).count; };
    const Integer slope = count(27) - count(26), bend = count(28) - count(27) - slope;
    EXPECT_EQ(
        check_claim(question, concat(count(26), " + ", slope, "(n-26) + ", bend, " binomial(n-26, 2)"), 26).failure->n,
        56);
    EXPECT_TRUE(is_proved_right(question));
}

TEST(Formulas, MatchPublishedSequences) {
    const auto first_terms = [](const std::string& arguments) {
        return Shell().run("leaper reach " + arguments + " | cut -d' ' -f2 | paste -sd' '").out;
    };
    EXPECT_EQ(first_terms("knight 0..9 --within"), "1 9 41 109 205 325 473 649 853 1085\n");             // OEIS A018836
    EXPECT_EQ(first_terms("knight 0..9 --first"), "1 8 32 68 96 120 148 176 204 232\n");                 // A018842
    EXPECT_EQ(first_terms("zebra 0..9 --first"), "1 8 32 88 192 304 372 416 472 540\n");                 // A018839
    EXPECT_EQ(first_terms("knight 0..9 --within --board half"), "1 5 23 60 110 172 248 338 442 560\n");  // A098498
    EXPECT_EQ(first_terms("antelope 0..9 --within"), "1 9 41 129 321 681 1289 2121 3081 4121\n");        // A297741
}

TEST(Claims, AreDecidedForEveryN) {
    const ReachQuestion wazir{parse_piece("wazir")};
    for (const char* right : {"(n+1)^2", "n^2+2n+1", "a(n) = 2 C(n+2,2) - n - 1", "floor((n+1)^2 + 1/2)",
                              "(n+1)^2 + (n mod 2) - (1-(-1)^n)/2"})
        EXPECT_FALSE(check_claim(wazir, right).failure) << right;
    for (const auto& [wrong, n] : {std::pair{"(n+1)^2 + binomial(n, 40)", 40},
                                   {"(n+1)^2 + floor(n/5000)", 5000},
                                   {"(n+1)^2 + floor((n mod 977)/976)", 976},
                                   {"(n+1)^2 + floor(2^n/2^30)", 30},
                                   {"(n+1)^3/(n+1) + 0/(n-3)", 3}}) {
        EXPECT_EQ(check_claim(wazir, wrong).failure->n, n) << wrong;
    }
    EXPECT_THROW(check_claim(wazir, "(n+1)^2 + floor(2n/(n + 10^9))"), Refusal);
    for (const char* bad : {"4*n^^2", "m+1", "sin(n)", "", "n for ", "n for x"})
        EXPECT_THROW(check_claim(wazir, bad), InputError) << bad;
    EXPECT_EQ(check_claim(wazir, "(n-1)^2").repair->shift, 2);
}

TEST(InfiniteFormulas, AgreeWithTheOracleInGrowingWindows) {
    int proved = 0;
    for_all(16, [&](const Sampler& draw) {
        const Region area = draw.rectangle(3);
        const Square from = draw.square(area);
        Region region = draw.opened(area);
        region.xs.high.reset();
        region.ys.high.reset();
        const Board board(region, draw.obstacles(area, draw.pick({0, 4}), from));
        const Piece piece = parse_piece(draw.pick({"rook", "queen", "bishop", "fR"}));
        const ReachQuestion question{piece, board, from, draw.mode(), "endless"};
        SCOPED_TRACE(as_command(question, 0));
        const auto found = unless_refused([&] { return formula(question); });
        if (!found) return;
        ++proved;
        // The oracle's board is wider than the windows, since its own far corners change the distances.
        const Board cut(region.intersect(area.grown(14)), board.obstacles());
        const Budget budget;
        const Reach truth({piece, cut, from, question.mode, "oracle"}, found->threshold + 1, budget);
        for (Integer n = 0; n <= found->threshold + 1; ++n) {
            const std::vector<Square> squares = truth.squares(n);
            const auto count_in = [&](const Region& window) -> std::optional<Integer> {
                return std::ranges::count_if(squares, [&](const Square& square) { return window.contains(square); });
            };
            const auto small = count_in(area.grown(4)), large = count_in(area.grown(6));
            EXPECT_EQ(found->count(n), small == large ? small : std::nullopt) << "n = " << n;
        }
    });
    EXPECT_TRUE(in_share_of_runs(proved, 50));
}

TEST(InfiniteFormulas, HaveNoNumberAndNoSeries) {
    const Formula found = formula({parse_piece("rook"), {}, {}, ReachMode::first});
    EXPECT_EQ(found.earlier, (std::vector<std::optional<Rational>>{1, std::nullopt, std::nullopt}));
    EXPECT_FALSE(found.generating_function || !found.polynomials.at(0) || found.count(2));
    EXPECT_EQ(found(3), 0);
    EXPECT_THROW(found(2), Refusal);
}

TEST(InfiniteFormulas, DecideClaims) {
    const ReachQuestion within{parse_piece("rook"), {}, {}, ReachMode::within};
    EXPECT_FALSE(check_claim(within, "a(n) = infinite for n >= 1").failure);
    EXPECT_EQ(check_claim(within, "infinite").failure->n, 0);
    EXPECT_EQ(check_claim(within, "infinite").repair->from, 1);
    for (const char* finite : {"-1", "1/(n-n)", "2^n"})
        EXPECT_EQ(check_claim(within, finite, 5).failure->count, std::nullopt) << finite;
    const ReachQuestion first{parse_piece("rook"), {}, {}, ReachMode::first};
    EXPECT_EQ(check_claim(first, "infinite", 1).failure->n, 3);
    EXPECT_EQ(check_claim(first, "0", 2).repair->from, 3);
    EXPECT_THAT(Shell().run("leaper formula rook --claim 1").out, HasSubstr("gives 1, and the count is infinite"));
    EXPECT_THAT(Shell().run("leaper formula king --claim infinite").out,
                HasSubstr("gives infinite, and the count is 1"));
}

TEST(InfiniteFormulas, AreWrittenInEveryStyle) {
    EXPECT_THAT(answer_to("formula rook --latex"), HasSubstr(R"(a(n) = \infty \quad \text{for } n \ge 1)"));
    EXPECT_THAT(answer_to("formula rook --json"),
                HasSubstr(R"("formula":"infinite","threshold":"1","polynomials":[["infinite","0","0"]])"));
    EXPECT_THAT(answer_to("formula rook --first --json"),
                HasSubstr(R"("earlier":["1",null,null],"generating_function":null,"recurrence":null)"));
    const Formula alternating{{}, {PolynomialInN{0, 2, 0, 0}, std::nullopt}};
    EXPECT_THAT(describe(alternating), testing::ElementsAre("a(n) = 2*n for n >= 0 with n mod 2 = 0",
                                                            "a(n) = infinite for n >= 0 with n mod 2 = 1"));
}

TEST(Formulas, AreWrittenInEveryStyle) {
    EXPECT_THAT(answer_to("formula knight --within --latex"),
                HasSubstr(R"(a(n) = 14 n^{2} - 6 n + 5 \quad \text{for } n \ge 4)"));
    EXPECT_THAT(
        answer_to("formula wazir --json"),
        HasSubstr(
            R"("threshold":"0","polynomials":[["1","2","1"]],"earlier":[],"generating_function":"(1 + x)/(1 - x)^3")"));
    EXPECT_THAT(answer_to("formula knight --board half --from 0,10^9"), HasSubstr("earlier terms are more than"));
}

}  // namespace
}  // namespace leaper
