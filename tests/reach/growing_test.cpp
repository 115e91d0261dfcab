// Formulas for questions that change with n, and the methods behind them, against brute force.
#include "engines/plane/box_delays.hpp"
#include "engines/search/box_search.hpp"
#include "support/support.hpp"

namespace leaper {
namespace {

template <class At>
auto growing(const At& at, int first = 1) {
    return GrowingQuestion(Growing{Integer(first), at(first), at(first + 1)});
}

/// Leaps in every quarter, so that most of them can get anywhere.
Piece lopsided(const Sampler& draw) {
    std::vector<Offset> leaps{draw.offset(2)};
    for (const Offset& signs : {Offset{1, 1}, {-1, 1}, {1, -1}, {-1, -1}})
        leaps.push_back({signs.x * draw.between(1, 3), signs.y * draw.between(0, 2)});
    return Piece(MoveSet::of_leaps(leaps));
}

/// Most of these are one-sided, or hindered or trapped in a corner.
Piece few_leaps(const Sampler& draw) {
    std::vector<Offset> leaps;
    for (std::int64_t left = draw.between(1, 6); left > 0; --left) leaps.push_back(draw.offset(draw.between(1, 3)));
    return Piece(MoveSet::of_leaps(leaps));
}

Piece some_leaper(const Sampler& draw) {
    if (draw.one_in(2)) return draw.one_in(3) ? lopsided(draw) : few_leaps(draw);
    return parse_piece(draw.pick({"knight", "king", "wazir", "camel", "zebra", "gold-general", "crab", "WD2", "gnu",
                                  "fsW", "fsWfF", "hrN", "moves:1,0/0,1", "moves:2,-1/-1,2/-1,-1/0,1"}));
}

Measure some_measure(const Sampler& draw) {
    return draw.pick({Measure::wiener, Measure::diameter, Measure::radius, Measure::longest, Measure::components});
}

/// Whether the method answered. It must then agree on the whole profile, and on one measure that is asked for alone.
bool confirms_profile(const Piece& piece, const Board& board, const char* method, const Sampler& draw) {
    const auto fast = unless_refused([&] { return profile(piece, board, {}, method); });
    if (!fast) return false;
    SCOPED_TRACE(concat(piece.name(), " ", board.region()));
    const Profile truth = profile(piece, board, {}, "all-pairs");
    for (int i = 0; i <= static_cast<int>(Measure::mean); ++i)
        EXPECT_EQ(value_of(*fast, static_cast<Measure>(i)), value_of(truth, static_cast<Measure>(i)))
            << "measure " << i;
    const Measure measure = some_measure(draw);
    EXPECT_EQ(profile_measure({piece, board, measure, method}).value, value_of(truth, measure));
    return true;
}

TEST(BoxDelays, GiveTheDistancesThatAPlainSearchDoes) {
    int with_delays = 0;
    for_all(200, [&](const Sampler& draw) {
        const Piece piece = draw.one_in(3) ? draw.leaper(7) : some_leaper(draw);
        const Leaps leaps = as_leaps(piece.quiet(), Board()).value();
        const Offset signs{draw.pick({-1, 1}), draw.pick({-1, 1})};
        const std::int64_t side = leaps.longest_step().to_int64() * 2 + draw.between(1, 20);
        const Budget budget;
        BoxDelays box(leaps, signs, side, side, budget);
        bool is_delayed = false;
        for (const std::int64_t last : {std::int64_t{0}, side / 2, side - 1, side - 1}) {
            const Point from{draw.between(0, last), draw.between(0, last)};
            const BoxSearch truth(leaps_mirrored_by(leaps, signs), {side, side}, from, budget);
            box.start_at(from);
            is_delayed |= !box.delayed().empty();
            for (std::int64_t i = 0; i < side * side; ++i) {
                const Point to{i / side, i % side};
                ASSERT_EQ(box.moves_to(to) < BoxDelays::no_path ? box.moves_to(to) : -1, truth.moves_to(to)) << concat(
                    piece.name(), " mirrored by ", signs, " from ", widened(from), " to ", widened(to), " on ", side);
            }
        }
        with_delays += is_delayed ? 1 : 0;
    });
    EXPECT_TRUE(in_share_of_runs(with_delays, 30));
}

TEST(PlaneSums, TakeLongLeapsAndSayWhenTheyAreTooLong) {
    const Piece piece = parse_piece("6,7");
    const Board board(Region::sized(90, 97));
    EXPECT_EQ(profile_measure({piece, board, Measure::wiener, "plane-sums"}).value,
              profile_measure({piece, board, Measure::wiener, "all-pairs"}).value);
    EXPECT_EQ(answer_to("profile 2,9 --board 10^18x10^18 --show components"), "1\n");
    expect_failure("profile 19,20 --board 10^18x10^18", 3, "these leaps are so long");
    expect_failure("profile 100,101 --board 10^18x10^18 --show components", 3, "these leaps are so long");
}

TEST(PlaneSums, GiveTheProfileThatASearchOfAllPairsDoes) {
    int confirmed = 0;
    for_all(300, [&](const Sampler& draw) {
        const Board board(Region::sized(draw.between(8, 48), draw.between(8, 48)));
        confirmed += confirms_profile(some_leaper(draw), board, "plane-sums", draw) ? 1 : 0;
    });
    EXPECT_TRUE(in_share_of_runs(confirmed, 75));
}

/// Only on a long board are some starts passed over.
TEST(PlaneSums, FindTheRadiusAmongManyStartsThatTie) {
    int confirmed = 0;
    for_all(20, [&](const Sampler& draw) {
        const Piece piece = draw.one_in(2) ? lopsided(draw) : parse_piece(draw.pick({"fsWfF", "fsWfN", "WfF", "KhrN"}));
        const Offset size{draw.between(14, 20), draw.between(200, 300)};
        const Board board(draw.one_in(2) ? Region::sized(size.x, size.y) : Region::sized(size.y, size.x));
        confirmed += confirms_profile(piece, board, "plane-sums", draw) ? 1 : 0;
    });
    EXPECT_TRUE(in_share_of_runs(confirmed, 50));
}

TEST(PlaneSums, GiveWayToASearchIfTheCornersAreSlow) {
    const Piece piece = parse_piece("moves:-5,4/-4,4/-2,-3/4,1/5,-1");
    EXPECT_EQ(profile(piece, Region::sized(60, 60), Limits{.work = 1 << 27}).method, "all-pairs");
    EXPECT_EQ(profile(parse_piece("knight"), Region::sized(60, 60)).method, "plane-sums");
}

TEST(GrowingFormulas, HoldAWienerIndexThatEndsInAHalf) {
    const std::string piece = "moves:-2,0/-1,1/0,-2/1,0/1,1";
    const auto at = [&](const Integer& n) {
        return MeasureQuestion{parse_piece(piece), Region::sized(n, n), Measure::wiener, "all-pairs"};
    };
    auto question = std::get<Growing<MeasureQuestion>>(growing(at, 4));
    question.at_n.method = "";
    const Formula found = growing_formula(question);
    int halves = 0;
    for (int n = 4; n <= 40; ++n) {
        const Rational truth = profile_measure(at(n)).value.value();
        EXPECT_EQ(found.term(n), truth) << "n = " << n;
        if (truth.is_integer()) continue;
        ++halves;
        EXPECT_THAT(message_of<Refusal>([&] { found.count(n); }), HasSubstr("call term"));
    }
    EXPECT_GT(halves, 0);
    // Its own lines include the early terms, the generating function and the recurrence.
    ASSERT_EQ(found.generating_function.value().divisor, 2);
    for (const MathStyle style : {MathStyle::plain, MathStyle::latex})
        EXPECT_FALSE(check_growing_claim(question, join(describe(found, style), "\n")).failure);
    const std::string twice = concat("G(x) = 2*", expression(*found.generating_function));
    EXPECT_EQ(check_growing_claim(question, twice).failure.value().count, found.term(4));
    for (const char* spelling : {"145/2", "72.5", "72 + 1/2"}) {
        EXPECT_EQ(
            answer_to(concat("formula profile ", piece, " --board nxn --show wiener --claim 'a(3) = ", spelling, "'")),
            "right for every n from 3 to 3\n");
    }
    expect_failure("formula king --claim '1, 9, 25'", 2, "a(0..2) = ");
    EXPECT_THAT(message_of<Refusal>([&] { oeis_lines(found); }), HasSubstr("fractions"));
}

TEST(GrowingFormulas, StartAnOeisEntryAfterTheLastInfiniteTerm) {
    const std::string question = "formula profile knight --board nxn --show wiener";
    const std::string entry = answer_to(question + " --oeis");
    EXPECT_THAT(entry, testing::AllOf(testing::StartsWith("DATA\n288, 708, 1580, "), HasSubstr("OFFSET\n4\n")));
    const std::string series =
        entry.substr(entry.find("G.f."), entry.find('\n', entry.find("G.f.")) - entry.find("G.f."));
    EXPECT_EQ(answer_to(concat(question, " --claim-from 4 --claim '", series, "'")), "right for every n >= 4\n");
    expect_failure("formula rook --oeis", 3, "leave out --oeis");
}

TEST(FarSquares, GiveTheRadiusThatASearchOfAllPairsDoes) {
    const auto confirms = [](const Piece& piece, const Integer& width, const Integer& height, const char* method) {
        const Board board(Region::sized(width, height));
        const auto fast =
            unless_refused([&] { return profile_measure({piece, board, Measure::radius, "far-squares"}); });
        EXPECT_TRUE(!fast || fast->value == profile_measure({piece, board, Measure::radius, method}).value)
            << concat(piece.name(), " ", board.region());
        return fast.has_value();
    };
    for (const char* name : {"knight", "king", "camel", "crab", "moves:1,0/0,1", "moves:-1,0/0,-1"}) {
        for (int size = 0; size < 36; ++size)
            EXPECT_TRUE(confirms(parse_piece(name), size / 6 + 1, size % 6 + 1, "oracle"));
    }
    int confirmed = 0;
    for_all(300, [&](const Sampler& draw) {
        const bool is_thin = draw.one_in(2);
        confirmed += confirms(some_leaper(draw), draw.between(1, is_thin ? 200 : 30), draw.between(1, is_thin ? 6 : 30),
                              "all-pairs")
                         ? 1
                         : 0;
    });
    EXPECT_TRUE(in_share_of_runs(confirmed, 90));
    expect_failure("profile knight --board 5000x5000 --show radius --method far-squares", 3, "limit of 16777216");
    expect_failure("profile 10^30,1 --board 5x5 --show radius --method far-squares", 3, "limit of 16777216");
}

TEST(GrowingFormulas, GiveALopsidedRadiusOnAStripInLittleWork) {
    const auto at = [](const Integer& n) {
        return MeasureQuestion{parse_piece("moves:-1,2/3,1/-2,-1/1,-3/2,2"), Region::sized(n, 4), Measure::radius};
    };
    const Formula found = growing_formula(growing(at), Limits{.work = 1 << 29});
    for (const int n : {20, 333, 901})
        EXPECT_EQ(found.count(n), profile(at(n).piece, at(n).board, {}, "all-pairs").radius) << "n = " << n;
}

TEST(LongStrips, HaveTheProfileThatASearchOfAllPairsGives) {
    int confirmed = 0;
    for_all(100, [&](const Sampler& draw) {
        const Offset size{draw.between(1, 5), draw.between(100, 700)};
        const Board board(draw.one_in(2) ? Region::sized(size.x, size.y) : Region::sized(size.y, size.x));
        confirmed += confirms_profile(some_leaper(draw), board, "strip", draw) ? 1 : 0;
    });
    EXPECT_TRUE(in_share_of_runs(confirmed, 50));
}

TEST(LongStrips, HaveAProfileAtAnyLength) {
    // On a path of n squares, the distances add up to (n^3 - n) / 6.
    const Integer length = pow(Integer(10), 30);
    const Profile path = profile(parse_piece("king"), Region::sized(1, length));
    EXPECT_EQ(path.method, "strip");
    EXPECT_EQ(path.wiener, Rational(pow(length, 3) - length, 6));
    EXPECT_EQ(path.radius, length / 2);
}

TEST(GrowingFormulas, OfProfilesHoldFromTheFirstBoardToFarOnes) {
    int proved = 0;
    for_all(60, [&](const Sampler& draw) {
        const Piece piece = some_leaper(draw);
        const Measure measure = some_measure(draw);
        const Integer wider = draw.between(0, 2), taller = draw.between(1, 2), breadth = draw.between(1, 4);
        const bool is_thin = draw.one_in(3);
        const auto at = [&](const Integer& n) {
            return MeasureQuestion{piece, Region::sized(is_thin ? breadth : n + wider, n * taller), measure};
        };
        const auto found = unless_refused([&] { return growing_formula(growing(at), Limits{.work = 1 << 29}); });
        if (!found) return;
        ++proved;
        SCOPED_TRACE(concat(piece.name(), " ", at(10).board.region(), " measure ", static_cast<int>(measure)));
        const auto expect_term = [&](const Integer& n, const char* method) {
            MeasureQuestion question = at(n);
            question.method = method;
            EXPECT_EQ(found->term(n), profile_measure(question).value) << "n = " << n;
        };
        for (int n = 1; n <= 30; ++n) expect_term(n, "all-pairs");
        if (is_thin) expect_term(draw.between(300, 600), "all-pairs");
        for (int i = 0; i < 8; ++i) expect_term(found->threshold + 100 + abs(draw.integer(draw.pick({10, 70}))), "");
    });
    EXPECT_TRUE(in_share_of_runs(proved, 75));
}

TEST(GrowingFormulas, OfMovesHoldForAnyStraightPiece) {
    for_all(80, [&](const Sampler& draw) {
        const Piece piece =
            draw.one_in(2) ? draw.any_piece() : parse_piece(draw.pick({"Q", "NN", "RDD", "R3DD", "B5AAN"}));
        const Integer width = draw.between(1, 9), speed = draw.between(0, 2);
        const auto at = [&](const Integer& n) {
            return MeasureQuestion{piece, Region::sized(width + n * speed, n), Measure::moves};
        };
        const Formula found = growing_formula(growing(at));
        for (const int n : {1, 2, 3, 5, 8, 13, 21, 34})
            EXPECT_EQ(found(n), mobility(piece, at(n).board, {}, "move-graph").moves)
                << concat(piece.name(), " ", at(n).board.region());
    });
}

TEST(GrowingFormulas, OfDistancesHoldPastTheirThreshold) {
    int proved = 0;
    for_all(150, [&](const Sampler& draw) {
        const Piece piece = draw.one_in(4) ? draw.leaper() : some_leaper(draw);
        const std::int64_t kind = draw.between(0, 4);
        const bool is_thin = kind >= 3;
        const Offset speed{draw.between(0, 2), is_thin ? 0 : draw.between(0, 2)};
        const Offset inset{draw.between(0, 2), draw.between(0, 2)};
        const Square from{draw.between(1, 2), draw.between(1, 3)};
        const Integer drift = kind == 2 || kind == 4 ? draw.between(0, 2) : 0;
        const auto at = [&](const Integer& n) {
            const Square to = speed * n + Offset{1, 1};
            const Board board = kind == 0   ? Board()
                                : kind == 1 ? Board({{1, {}}, {1, {}}}, {{3, 3}})
                                : kind == 3
                                    ? Board({{1, {}}, {1, 3 + inset.y}}, {{3, 3}})
                                    : Board(Region::sized(n * 2 + 2 + inset.x, (is_thin ? 0 : n * 2) + 3 + inset.y));
            return DistanceQuestion{piece, board, from + Offset{drift * n, 0}, to};
        };
        const auto found = unless_refused([&] { return growing_formula(growing(at, 0), Limits{.work = 1 << 26}); });
        if (!found) return;
        ++proved;
        for (const Integer& n : {Integer(0), Integer(2), found->threshold, found->threshold + 7,
                                 found->threshold + draw.between(0, 300)}) {
            EXPECT_EQ(found->count(n), distance(at(n)).distance)
                << concat(piece.name(), " to ", at(n).to, " ", as_options(at(n).board));
        }
    });
    EXPECT_TRUE(in_share_of_runs(proved, 80));
}

Integer by_brute_force(SetRoutesQuestion question) {
    question.method = "oracle";
    return routes_between(question).count.value();
}

TEST(GrowingFormulas, OfWalksOnAFixedBoardHoldFarPastTheirOrder) {
    for_all(60, [&](const Sampler& draw) {
        const Region area = draw.rectangle(4);
        const Square from = draw.square(area);
        Board board(area, draw.obstacles(area, 3, from));
        if (draw.one_in(4)) board = Board::wrapped(board, Wrap::xy);
        const Piece piece = draw.one_in(3) ? draw.bent_piece() : draw.any_piece();
        const Region to = draw.one_in(2) ? Region{} : Region::around(draw.square(area), 0);
        const Integer speed = draw.between(1, 2), base = draw.between(-2, 1);
        const auto at = [&](const Integer& n) {
            return SetRoutesQuestion{piece, board, Region::around(from, 0), to, base + speed * n};
        };
        const Formula found = growing_formula(growing(at, 0));
        const auto counts = found.terms(found.first, 50);
        for (const std::size_t i : {0U, 1U, 5U, 33U, 49U}) {
            EXPECT_EQ(counts[i], by_brute_force(at(found.first + i))) << concat(piece.name(), " ", as_options(board));
            EXPECT_EQ(found.term(found.first + i), counts[i]);
        }
    });
}

TEST(GrowingFormulas, OfWalksAlongAStripHoldFarPastTheirOrder) {
    for_all(40, [&](const Sampler& draw) {
        const Piece piece = parse_piece(draw.pick({"moves:1,1/1,2/1,-1", "moves:1,0r/0,1r", "moves:1,2/2,-1/3,0",
                                                   "moves:1,0r/1,1r/1,-1", "moves:2,0r/0,1/1,-1"}));
        const Integer rows = draw.between(1, 4), row = draw.between(1, rows.to_int64());
        const SquareList obstacles = draw.obstacles(Region::sized(6, rows), 2, {1, 1});
        const auto at = [&](const Integer& n) {
            return SetRoutesQuestion{piece,
                                     {Region::sized(n + 6, rows), obstacles},
                                     Region::around({1, 1}, 0),
                                     Region::around({n + 1, row}, 0),
                                     {},
                                     true};
        };
        const Formula found = growing_formula(growing(at, 0));
        for (const int n : {0, 3, 9, 60})
            EXPECT_EQ(found(n), by_brute_force(at(n))) << concat(piece.name(), " ", as_options(at(n).board));
    });
}

TEST(GrowingFormulas, OfWalksBySpanHoldOnRectanglesAndTori) {
    for_all(60, [&](const Sampler& draw) {
        const Piece piece = draw.leaper(2);
        const Wrap wrap = draw.pick({Wrap::none, Wrap::none, Wrap::x, Wrap::xy});
        const Integer moves = draw.between(0, 3), height = draw.between(0, 3);
        const bool distinct = draw.one_in(2), from_a_corner = wrap == Wrap::none && draw.one_in(3);
        const auto at = [&](const Integer& n) {
            const Board rectangle(Region::sized(n, height == 0 ? n : height));
            return SetRoutesQuestion{piece,
                                     wrap == Wrap::none ? rectangle : Board::wrapped(rectangle, wrap),
                                     from_a_corner ? Region::around({n, 1}, 0) : Region{},
                                     {},
                                     moves,
                                     false,
                                     {},
                                     "",
                                     distinct};
        };
        const Formula found = growing_formula(growing(at));
        for (const int n : {1, 2, 3, 5, 15}) {
            SCOPED_TRACE(concat(piece.name(), " ", moves, " ", as_options(at(n).board)));
            SetRoutesQuestion question = at(n);
            EXPECT_EQ(found(n), by_brute_force(question));
            for (const char* method : {"spans", "backtracking"}) {
                question.method = method;
                const auto forced = unless_refused([&] { return routes_between(question); });
                EXPECT_TRUE(forced ? forced->count == found(n) : wrap != Wrap::none) << method;
            }
        }
    });
}

TEST(GrowingClaims, AreRefutedAtOneFarN) {
    for (const auto& [question, claim] :
         {std::pair{"routes rook a1 h8 --moves n", "(14^n - 2*6^n + (-2)^n)/64"},
          {"profile king --board nxn --show wiener", "n*(7*n^4 - 5*n^2 - 2)/30"},
          {"distance king 0,0 2n,n", "2n"},
          {"routes wazir anywhere anywhere --board nxn --moves 1 --distinct", "4n(n-1)"}}) {
        EXPECT_THAT(answer_to(concat("formula ", question, " --claim '", claim, "'")),
                    HasSubstr("right for every n >= "));
        const Finished wrong =
            Shell().run(concat("leaper formula ", question, " --claim '", claim, " + 0^abs(n - 777)'"));
        EXPECT_EQ(wrong.status, 1);
        EXPECT_THAT(wrong.out, HasSubstr("wrong at n = 777"));
    }
}

TEST(GrowingFormulas, AreNeverFitted) {
    for (const char* question :
         {"routes king 0,0 0,0 --moves n", "profile rook --board nxn --show wiener", "distance knight 0,0 n^2,0",
          "distance knight 0,0 'floor(n/2),0'", "distance knight 0,0 'min(n,5000),0'", "attack queen n,n --board 2nx2n",
          "profile knight --board nxn --wrap xy --show diameter", "routes knight a1 n,n --moves 4 --board 8x8",
          "distance n,1 0,0 5,5", "profile knight --board '1<=x<=n,1<=2*y<=n' --show moves", "reach knight 2n",
          "routes rook a1 h8 --moves n --mod 7"})
        expect_failure(concat("formula ", question), 3, "--for");
    expect_failure("formula routes rook a1 h8 --moves 3", 2, "no n in it");
    expect_failure("routes knight a1 h8 --distinct", 2, "--moves");
}

TEST(GrowingFormulas, ReachTheOtherFrontEnds) {
    EXPECT_EQ(answer_to("formula routes rook a1 h8 --moves n --for n=2..3"),
              answer_to("routes rook a1 h8 --moves n --for n=2..3"));
    EXPECT_EQ(answer_to("formula field king --sum --over 'max(|x|,|y|)=n'"),
              answer_to("formula king --sum --over 'max(|x|,|y|)=n'"));
    EXPECT_THAT(
        answer_to("batch", R"({"question":"formula","verb":"profile","piece":"king","board":"nxn","show":"diameter"})"),
        testing::AllOf(HasSubstr(R"("formula":"n - 1")"), HasSubstr(R"("first_n":"1")")));
    EXPECT_THAT(answer_to("formula profile king --board nxn --show diameter --oeis"),
                HasSubstr("OFFSET\n1\nFORMULA\na(n) = n - 1 for n >= 1.\nG.f.: "));
    EXPECT_THAT(Shell().run("leaper distance king 5,5 --certificate proof >/dev/null; leaper verify proof").err,
                HasSubstr("check_certificate"));
}

/// Each row of the table has an entry, the arguments of `formula`, the claim and the verdict.
TEST(Sequences, HaveTheVerdictsThatTheManualGives) {
    int rows = 0;
    const std::string page = read_file(source_path("docs/sequences.md"));
    for (const std::string_view line : split(page, '\n')) {
        const auto cells = split(line, '`');
        if (!line.starts_with("| [A") || cells.size() != 5) continue;
        ++rows;
        const Finished run = Shell().run(
            concat("leaper formula ", with_each_replaced(cells[1], "\\|", "|"), " --claim '", cells[3], "'"));
        EXPECT_THAT(run.out, testing::StartsWith(std::string(trim(split(cells[4], '|')[1])))) << line << run.err;
    }
    EXPECT_GE(rows, 40);
}

}  // namespace
}  // namespace leaper
