// Every method on every kind of move and of board: it either does not answer, or agrees with the oracle.
#include <cmath>
#include <map>

#include "distance/compare.hpp"
#include "leaper/field.hpp"
#include "reach/compare.hpp"

namespace leaper {
namespace {

/// A new gait or kind of board stops the build at these two switches, until it has samples.
std::vector<std::string> pieces_with(Gait gait) {
    switch (gait) {
        case Gait::plain:
            return {"N", "K", "C", "fWfF", "moves:1,2/2,1", "W", "F", "R3", "R", "B", "Q", "BN", "NN", "fRfB", "fR"};
        case Gait::lame: return {"nN", "nAW", "nDB"};
        case Gait::cannon: return {"pR", "pBW"};
        case Gait::grasshopper: return {"gQ", "gRF"};
        case Gait::prime: return {"huygen"};
        case Gait::way: return {"moa", "rose", "griffon", "boyscout", "ski-rook", "masR", "jNW"};
    }
    return {};
}

std::vector<Board> boards_of(BoardKind kind, const Piece& piece, const Sampler& draw, const Region& area,
                             const Square& from) {
    const auto with_and_without_obstacles = [&](const std::vector<Region>& regions) {
        std::vector<Board> boards;
        for (const Region& region : regions) {
            boards.emplace_back(region);
            boards.emplace_back(region, draw.obstacles(area, 14, from));
        }
        return boards;
    };
    switch (kind) {
        case BoardKind::rectangle: return with_and_without_obstacles({area, {}, {{}, area.ys}, {{1, {}}, {1, {}}}});
        case BoardKind::tiled: return {Board::tiled({area, draw.obstacles(area, 10, from)})};
        case BoardKind::position: {
            Position position(area);
            position.add(from, piece);
            for (const Square& square : draw.obstacles(area, 4, from)) {
                if (!position.at(square)) position.add(square, parse_piece("knight"), Side::black);
            }
            return {lift_piece(position, from, {.safe = true}).board};
        }
        case BoardKind::convex: {
            // A wedge, and the area with a corner cut off. Both hold the start.
            const HalfPlane slanted{{1, 1}, from.x + from.y + draw.between(0, 2)};
            std::vector<Board> boards;
            for (const Region& region : {Region{{}, {1, {}}}, area}) {
                const Shape shape = Shape::union_of({{slanted}}).intersect(region);
                SquareList obstacles;
                for (const Square& square : draw.obstacles(area, 8, from)) {
                    if (shape.contains(square)) obstacles.push_back(square);
                }
                boards.push_back(Board::convex(shape, obstacles));
            }
            return boards;
        }
        case BoardKind::wrapped: {
            const Board rectangle(area, draw.one_in(2) ? draw.obstacles(area, 10, from) : SquareList());
            return {Board::wrapped(rectangle, draw.pick({Wrap::x, Wrap::y, Wrap::xy}))};
        }
        case BoardKind::barred: {
            // An endless file that ends beside the start: on the plane, and on a shaft that is filled up to the area.
            const Region file{{from.x + 1, from.x + 1}, {{}, from.y}}, below{{}, {{}, 0}};
            return {Board().with_barriers({file}), Board({area.xs, {{}, area.ys.high}}).with_barriers({file, below})};
        }
    }
    return {};
}

/// The samples of each value of an enumeration, up to the first that has none.
template <class Kind, class Samples>
auto samples_of_every(const Samples& samples, int first = 0) {
    decltype(samples(Kind{})) all;
    for (int kind = first;; ++kind) {
        const auto some = samples(static_cast<Kind>(kind));
        if (some.empty()) return all;
        all.insert(all.end(), some.begin(), some.end());
    }
}

struct Sample {
    Piece piece;
    Board board;
    Square from;
    Square to;
};

struct Verb {
    std::string name;
    std::vector<std::string> methods;
    /// Whether that method answered and the oracle confirmed it.
    bool (*confirms)(const Sample&, const std::string& method, const Sampler&);
    /// Of every thousand samples, each method must answer so many.
    std::map<std::string, int> shares;
    /// Whether its boards include those with barriers. A method with no share is then tried only now and then.
    bool takes_barriers = false;
};
void PrintTo(const Verb& verb, std::ostream* out) { *out << verb.name; }

/// Most samples on an infinite board that have no answer would otherwise be searched for long.
/// The limit is on work, so that the same samples are answered on any machine.
const Limits small{.memory_mb = 2, .threads = 1, .work = 500'000};

bool confirms_distance(const Sample& sample, const std::string& method, const Sampler&) {
    DistanceQuestion question{sample.piece, sample.board, sample.from, sample.to, true, method};
    const auto fast = unless_refused([&] { return distance(question, small); });
    if (!fast || !answered_by(*fast, method)) return false;
    // A move that can turn at infinitely many squares cannot be verified.
    if (fast->distance && unless_refused([&] { return !first_fault(question.piece, question.board, *fast->path); }))
        expect_valid_path(question, *fast);
    question.method = "oracle";
    // On an endless board, a hopper looks a long way for a hurdle from every square.
    const auto ask_oracle = [&] {
        return unless_refused([&] { return distance(question, Limits{.memory_mb = 1, .work = small.work * 5}); });
    };
    auto truth = ask_oracle();
    if (!truth && fast->distance && question.board.is_open_plane()) {
        // A rider's moves never run out there. A path that is shortest on the plane is also so on a board around it.
        Region used = Region::around(question.from, 0);
        for (const Square& square : *fast->path) used = used.including(square);
        question.board = Board(used.grown(8));
        truth = ask_oracle();
    }
    if (truth) {
        EXPECT_EQ(fast->distance, truth->distance) << method;
    }
    return truth.has_value();
}

bool confirms_reach(const Sample& sample, const std::string& method, const Sampler& draw) {
    ReachQuestion question{sample.piece, sample.board, sample.from, draw.mode(), method};
    // A distant horizon keeps the walls and obstacles in the question.
    const Budget budget(Limits{.memory_mb = 2, .work = small.work * 5});
    const auto fast = unless_refused([&] { return Reach(question, method.ends_with("search") ? 4 : 40, budget); });
    if (!fast) return false;
    SCOPED_TRACE(as_command(question, 4));
    const auto counts = unless_refused([&] { return fast->counts(0, 5); });
    if (!counts) return false;
    question.method = "oracle";
    int confirmed = 0;
    for (std::size_t moves = 0; moves < counts->size(); ++moves) {
        const auto truth = unless_refused([&] { return reach(question, moves, small).count; });
        if (!truth) break;
        EXPECT_EQ((*counts)[moves], *truth) << "n = " << moves;
        ++confirmed;
    }
    return confirmed > 0;
}

/// The square and the one to its right.
Region pair_from(const Square& square) { return Region::around(square, 0).including(square + Offset{1, 0}); }

/// A position has one start. Elsewhere, half of the samples with barriers keep theirs.
Region starts_of(const Sample& sample, const Sampler& draw) {
    const bool has_one = sample.board.kind() == BoardKind::position || (sample.board.has_barriers() && draw.one_in(2));
    return has_one ? Region::around(sample.from, 0) : pair_from(sample.from).including(sample.from - Offset{1, 0});
}

bool confirms_set_distance(const Sample& sample, const std::string& method, const Sampler& draw) {
    const Region from = starts_of(sample, draw);
    const Region to = from.area() == 1 ? Region::around(sample.to, 0) : pair_from(sample.to);
    SetDistanceQuestion question{sample.piece, sample.board, from, to, false, method};
    const auto fast = unless_refused([&] { return least_distance(question, small); });
    if (!fast || fast->method == "inspection") return false;
    question.method = "oracle";
    const auto truth = unless_refused([&] { return least_distance(question, small); });
    if (truth) {
        EXPECT_EQ(fast->distance, truth->distance) << concat(method, " from ", from, " to ", to);
    }
    return truth.has_value();
}

bool confirms_set_reach(const Sample& sample, const std::string& method, const Sampler& draw) {
    SetReachQuestion question{sample.piece, sample.board, starts_of(sample, draw), draw.mode(), method};
    const auto counts = [&] {
        const Budget budget(small);
        return unless_refused([&] { return SetReach(question, 3, budget).counts(0, 4); });
    };
    const auto fast = counts();
    question.method = "oracle";
    const auto truth = fast ? counts() : std::nullopt;
    if (truth) {
        EXPECT_EQ(fast, truth) << concat(method, " from ", question.from);
    }
    return truth.has_value();
}

/// The rows that only sets and barriers reach have their shares among those.
std::vector<std::string> without_relays(std::vector<std::string> names) {
    std::erase(names, "barriers");
    return names;
}
std::vector<std::string> distance_methods_for_squares() {
    std::vector<std::string> names = without_relays(distance_methods());
    std::erase(names, "pairs");
    return names;
}

/// Two terms at once, with sets for ends.
bool confirms_set_routes(const Sample& sample, const std::string& method, const Sampler& draw) {
    const auto near = [&](const Square& square) { return Region::around(square, draw.between(0, 1)); };
    const bool has_one_start = sample.board.kind() == BoardKind::position || method == "steep-moves";
    SetRoutesQuestion question{sample.piece, sample.board,
                               has_one_start ? Region::around(sample.from, 0) : near(sample.from)};
    question.any_length = method == "sweep" || method == "cycle" || (method == "layers" && draw.one_in(3));
    const bool is_shortest = (method == "pairs" || method == "layers") && draw.one_in(3);
    std::vector<RoutesTerm> terms;
    for (const Square& to : {sample.to, sample.from}) {
        terms.push_back({method == "powers" ? Region{} : method == "steep-moves" ? Region::around(to, 0) : near(to)});
        if (!question.any_length && !is_shortest) terms.back().moves = draw.between(1, 3);
    }
    // Only then does the oracle come to an end.
    if (!terms[0].moves && !sample.board.region().bounded()) return false;
    const auto counts_by = [&](const std::string& name) {
        question.method = name;
        std::vector<std::optional<Integer>> counts;
        std::size_t given = 0;
        const auto how = unless_refused([&] {
            return routes_for_each(
                question, [&] { return given < terms.size() ? std::optional(terms[given++]) : std::nullopt; },
                [&](const std::optional<Integer>& count) { counts.push_back(count); }, small);
        });
        return how && how->method == name ? std::optional(counts) : std::nullopt;
    };
    const auto fast = counts_by(method), truth = fast ? counts_by("oracle") : std::nullopt;
    if (truth) {
        EXPECT_EQ(fast, truth) << concat(method, " from ", question.from, " to ", terms[0].to);
    }
    return truth.has_value();
}

bool confirms_routes(const Sample& sample, const std::string& method, const Sampler& draw) {
    if (method == "powers" || method == "pairs" || method == "sweep" || method == "cycle")
        return confirms_set_routes(sample, method, draw);
    const auto moves = draw.one_in(2) ? std::optional<Integer>(draw.between(2, 4)) : std::nullopt;
    RoutesQuestion question{sample.piece, sample.board, sample.from, sample.to, moves, {}, method};
    const auto fast = unless_refused([&] { return routes(question, small); });
    if (!fast || !answered_by(*fast, method)) return false;
    question.method = "oracle";
    const auto truth = unless_refused([&] { return routes(question, small); });
    if (truth) {
        EXPECT_EQ(fast->count, truth->count) << "moves " << moves.value_or(-1);
    }
    return truth.has_value();
}

bool confirms_field(const Sample& sample, const std::string& method, const Sampler& draw) {
    // A window may hold the start or lie beside it, and a few squares far apart are not worth one.
    const Offset apart = draw.one_in(3) ? Offset{draw.between(5, 9), 1} : Offset{};
    const Shape over = apart.is_zero() ? Shape(Region::around(sample.to, draw.between(0, 3)))
                                       : Shape::union_of({Shape(Region::around(sample.to, 0)).half_planes(),
                                                          Shape(Region::around(sample.to + apart, 0)).half_planes()});
    Field field(sample.piece, sample.board, sample.from, method),
        oracle(sample.piece, sample.board, sample.from, "oracle");
    const auto fast = unless_refused([&] { return field.totals(over, small); });
    if (!fast) return false;
    // On an endless board, brute force looks for an unreachable square until its work runs out.
    const auto truth = unless_refused([&] { return oracle.totals(over, Limits{.work = small.work / 10}); });
    if (!truth) return false;
    EXPECT_EQ(std::tie(fast->reached, fast->sum, fast->min, fast->max),
              std::tie(truth->reached, truth->sum, truth->min, truth->max))
        << method << " over " << over.to_string();
    if (method != "linear-sets") {
        EXPECT_EQ(field.terms(over, FieldOrder::columns), oracle.terms(over, FieldOrder::columns)) << method;
    }
    return true;
}

bool confirms_route_list(const Sample& sample, const std::string& method, const Sampler&) {
    const auto list_by = [&](const std::string& name) {
        const RoutesQuestion question{sample.piece, sample.board, sample.from, sample.to, {}, {}, name};
        const auto list = unless_refused([&] { return list_routes(question, small); });
        std::vector<std::vector<Square>> paths;
        while (list && paths.size() < 1000) {
            const auto path = list->next();
            if (!path) break;
            paths.push_back(*path);
        }
        return paths;
    };
    const auto fast = list_by(method), truth = fast.empty() ? fast : list_by("oracle");
    if (!truth.empty()) {
        EXPECT_EQ(fast, truth) << method;
    }
    return !truth.empty();
}

bool confirms_profile(const Sample& sample, const std::string& method, const Sampler&) {
    if (!sample.board.region().bounded() || sample.board.kind() == BoardKind::position) return false;
    if (method == "strip") {
        // The samples are too short for it, so it gets a longer board of their kind.
        const Region& own = sample.board.region();
        if (sample.board.has_obstacles() || sample.board.kind() != BoardKind::rectangle || own.ys.size() > 4)
            return false;
        const Board board(Region{{own.xs.low, *own.xs.low + 70}, own.ys});
        const auto one =
            unless_refused([&] { return profile_measure({sample.piece, board, Measure::wiener, method}); });
        EXPECT_TRUE(!one || one->value == profile(sample.piece, board, {}, "oracle").wiener);
        return one.has_value();
    }
    const Profile truth = profile(sample.piece, sample.board, {}, "oracle");
    if (method == "spans" || method == "plane-sums" || method == "far-squares") {
        const Measure measure = method == "spans"        ? Measure::moves
                                : method == "plane-sums" ? Measure::wiener
                                                         : Measure::radius;
        const auto one = unless_refused([&] { return profile_measure({sample.piece, sample.board, measure, method}); });
        EXPECT_TRUE(!one || one->value == value_of(truth, measure)) << method;
        return one.has_value();
    }
    const Mobility quick = mobility(sample.piece, sample.board, {}, method);
    EXPECT_EQ(std::tie(quick.squares, quick.moves, quick.mobility, quick.components),
              std::tie(truth.squares, truth.moves, truth.mobility, truth.components));
    if (const auto fast = unless_refused([&] { return profile(sample.piece, sample.board, {}, method); })) {
        EXPECT_EQ(std::tie(fast->diameter, fast->radius, fast->longest, fast->wiener),
                  std::tie(truth.diameter, truth.radius, truth.longest, truth.wiener));
    }
    return quick.method == method;
}

bool confirms_attack(const Sample& sample, const std::string& method, const Sampler&) {
    const auto fast = unless_refused([&] { return attack({sample.piece, sample.board, sample.from, method}); });
    if (fast) {
        EXPECT_EQ(fast->count, attack({sample.piece, sample.board, sample.from, "oracle"}).count);
    }
    return fast.has_value();
}

Position position_of(const Sample& sample) {
    Position position(sample.board);
    position.add(sample.from, sample.piece);
    if (sample.to != sample.from && sample.board.is_free(sample.to)) position.add(sample.to, sample.piece, Side::black);
    return position;
}

bool confirms_attackers(const Sample& sample, const std::string& method, const Sampler& draw) {
    const Position position = position_of(sample);
    const Square near = sample.board.region().clamp(sample.from + draw.offset(2));
    const Square square = sample.board.contains(near) ? near : sample.from;
    const auto fast = unless_refused([&] { return attackers({position, square, {}, 0, method}); });
    if (fast) {
        EXPECT_EQ(fast->squares, attackers({position, square, {}, 0, "oracle"}).squares) << square;
    }
    return fast.has_value();
}

bool confirms_cover(const Sample& sample, const std::string& method, const Sampler&) {
    const Position position = position_of(sample);
    const auto fast = unless_refused([&] { return cover({position, {}, false, method}); });
    if (fast) {
        EXPECT_EQ(fast->count, cover({position, {}, false, "oracle"}).count);
    }
    return fast.has_value();
}

class EveryKind : public testing::TestWithParam<Verb> {};

TEST_P(EveryKind, IsLeftAloneOrAnsweredAsTheOracleDoes) {
    const Verb& verb = GetParam();
    const std::vector<std::string> pieces = samples_of_every<Gait>(pieces_with);
    std::map<std::string, int> confirmed;
    int samples = 0;
    const auto is_occasional = [&](const std::string& method) {
        return verb.takes_barriers && !verb.shares.contains(method);
    };
    const auto try_kinds = [&](int first, int last, const Sampler& draw) {
        for (const std::string& piece : pieces) {
            const Region area = Region::sized(draw.between(5, 9), draw.between(3, 7));
            const Square from = draw.square(area);
            const auto boards = [&](BoardKind kind) {
                return static_cast<int>(kind) > last ? std::vector<Board>()
                                                     : boards_of(kind, parse_piece(piece), draw, area, from);
            };
            for (const Board& board : samples_of_every<BoardKind>(boards, first)) {
                if (board.has_barriers() && !verb.takes_barriers) continue;
                if (is_quick_pass() && !draw.one_in(4)) continue;
                const Square to = draw.target(board, area, from);
                const Sample sample{parse_piece(piece), board, from, board.contains(to) ? to : from};
                SCOPED_TRACE(concat(piece, " ", sample.from, " ", sample.to, " ", as_options(board)));
                ++samples;
                for (const std::string& method : verb.methods) {
                    if (method == "oracle" || (is_occasional(method) && !draw.one_in(16))) continue;
                    confirmed[method] += verb.confirms(sample, method, draw) ? 1 : 0;
                }
            }
        }
    };
    // The later kinds draw separately, so that adding one does not change the few samples that suit the rarest methods.
    constexpr int later = static_cast<int>(BoardKind::convex);
    for_all(2, [&](const Sampler& draw) { try_kinds(0, later - 1, draw); });
    for_all(2, [&](const Sampler& draw) { try_kinds(later, INT8_MAX, draw); });
    for (const std::string& method : verb.methods) {
        if (method == "oracle" || is_occasional(method)) continue;
        ASSERT_TRUE(verb.shares.contains(method)) << "state the share of " << method;
        // A quick pass is a small sample, so it may fall short by three standard deviations.
        const double needed = verb.shares.at(method) * samples / 1000.0;
        EXPECT_GE(confirmed[method], is_quick_pass() ? needed - 3 * std::sqrt(needed) : needed) << method;
    }
}

INSTANTIATE_TEST_SUITE_P(
    Methods, EveryKind,
    testing::Values(
        Verb{"distance",
             distance_methods_for_squares(),
             confirms_distance,
             {{"closed-form", 7},     {"colour", 40},        {"octagon", 6},    {"cone-table", 23},
              {"ride-lengths", 23},   {"plane-rides", 23},   {"search", 215},   {"bishop", 3},
              {"strip", 138},         {"enclosure", 15},     {"zigzag", 23},    {"lines", 7},
              {"ride-sequences", 53}, {"plane-bound", 207},  {"rays", 207},     {"quadtree", 223},
              {"bent-rides", 1},      {"bands", 50},         {"skew", 15},      {"images", 3},
              {"sparse-search", 300}, {"pruned-search", 50}, {"symbolic", 300}, {"corridor", 10}}},
        Verb{"reach",
             without_relays(reach_methods()),
             confirms_reach,
             {{"cones", 23},
              {"search", 246},
              {"sparse-search", 350},
              {"skew", 20},
              {"rides", 84},
              {"one-ride", 1},
              {"bands", 50},
              {"strip", 130},
              {"pumping", 15},
              {"fold", 92},
              {"quadtree", 253},
              {"endless", 30},
              {"detours", 20},
              {"clipped-cones", 69},
              {"symbolic", 200}}},
        Verb{"distance_with_sets_and_barriers",
             distance_methods(),
             confirms_set_distance,
             {{"search", 280},
              {"sparse-search", 450},
              {"pairs", 380},
              {"barriers", 30},
              {"symbolic", 300},
              {"colour", 3}},
             true},
        Verb{"reach_with_sets_and_barriers",
             reach_methods(),
             confirms_set_reach,
             {{"search", 350}, {"sparse-search", 550}, {"quadtree", 200}, {"symbolic", 300}},
             true},
        Verb{"attack_with_barriers", attack_methods(), confirms_attack, {{"scan", 750}}, true},
        Verb{"routes",
             without_relays(routes_methods()),
             confirms_routes,
             {{"two-leaps", 23},      {"product", 1},    {"slack", 30},  {"steep-moves", 1}, {"recurrence", 46},
              {"running-sums", 50},   {"transfer", 100}, {"gaps", 1},    {"hops", 1},        {"first-faults", 170},
              {"ride-sequences", 76}, {"layers", 220},   {"powers", 15}, {"pairs", 200},     {"sweep", 5},
              {"cycle", 80},          {"symbolic", 150}, {"skew", 10},   {"spans", 50},      {"backtracking", 150}}},
        Verb{"set_routes",
             {"steep-moves", "running-sums", "layers", "gaps", "symbolic"},
             confirms_set_routes,
             {{"steep-moves", 5}, {"running-sums", 250}, {"layers", 350}, {"gaps", 5}, {"symbolic", 150}}},
        Verb{"route_lists",
             {"ride-sequences", "layers"},
             confirms_route_list,
             {{"ride-sequences", 100}, {"layers", 350}}},
        Verb{"profile",
             profile_methods(),
             confirms_profile,
             {{"move-graph", 250},
              {"all-pairs", 250},
              {"spans", 30},
              {"plane-sums", 5},
              {"strip", 2},
              {"far-squares", 5}}},
        Verb{"field", field_methods(), confirms_field, {{"linear-sets", 10}, {"window", 200}, {"per-square", 200}}},
        Verb{"attack", attack_methods(), confirms_attack, {{"scan", 780}, {"orbits", 10}, {"walk", 60}}},
        Verb{"attackers", {"scan", "index", "walk"}, confirms_attackers, {{"scan", 780}, {"index", 780}, {"walk", 60}}},
        Verb{"cover",
             {"crossings", "sweep", "walk"},
             confirms_cover,
             {{"crossings", 780}, {"sweep", 780}, {"walk", 60}}}),
    testing::PrintToStringParamName());

TEST(Kinds, AForcedMethodNamesThePartThatTheQuestionFails) {
    for (const auto& [question, needs] :
         {std::pair{"distance knight 1,1 2,2 --board 8x8 --wrap xy --method search", "does not wrap"},
          {"distance rook 0,0 2,2 --method search", "a finite board or moves of limited length"},
          {"distance knight 0,0 2,2 --block 1,2 --method closed-form", "needs the open plane"},
          {"distance rook 0,0 2,2 --method closed-form", "needs leaps"},
          {"distance camel 0,0 2,2 --method closed-form", "needs a knight, king or wazir;"},
          {"reach knight 3 --from 0..1,0 --method cones", "needs one start"},
          {"routes rook 0,0 2,2 --method product", "needs leaps"},
          {"attack queen 1,1 --board 8x8 --method walk", "needs a cylinder or a torus"}})
        expect_failure(question, 3, needs);
}

TEST(Kinds, AnUnknownGaitIsBadInput) {
    const auto rook_with_no_such_gait = [] { return MoveSet({{{1, 0}, std::nullopt, static_cast<Gait>(99)}}); };
    EXPECT_THAT(message_of<InputError>(rook_with_no_such_gait), HasSubstr("is not a gait"));
}

}  // namespace
}  // namespace leaper
