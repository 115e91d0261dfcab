#include "core/planner.hpp"

#include "attack/rays.hpp"
#include "attack/runs.hpp"
#include "attack/sightlines.hpp"
#include "leaper/attack.hpp"
#include "oracle/oracle.hpp"

namespace leaper {
namespace {

constexpr auto always = [](const auto&) { return true; };

template <class Question>
struct AttackQuery {
    const Question& question;
    /// Brute force must follow an endless ride this far.
    const Square& beyond;
};
using Alone = const AttackQuery<AttackQuestion>&;
using InPosition = const AttackQuery<PositionAttackQuestion>&;

AttackAnswer scan_position(InPosition query, const Budget& budget) {
    const PositionData& data = query.question.position.data();
    SquareList pieces;
    for (const auto& entry : data.entries) pieces.push_back(entry.square);
    const Square& from = query.question.from;
    return summarise(scan_rays(data.kind_at(from)->captures, data.board, from, budget, Board({}, std::move(pieces))),
                     budget);
}

constexpr std::array<Method<AttackQuery<AttackQuestion>, AttackAnswer>, 2> lone_methods{{
    {"scan", "", always,
     [](Alone q, const Budget& budget) {
         return summarise(scan_rays(q.question.piece.captures(), q.question.board, q.question.from, budget), budget);
     }},
    {oracle_name, "", always,
     [](Alone q, const Budget& budget) {
         return oracle::attack(oracle::Walker(q.question.board, budget), q.question.piece.captures(), q.question.from,
                               q.beyond);
     }},
}};

constexpr std::array<Method<AttackQuery<PositionAttackQuestion>, AttackAnswer>, 2> position_methods{{
    {"scan", "", always, scan_position},
    {oracle_name, "", always,
     [](InPosition q, const Budget& budget) {
         return oracle::attack(q.question.position, q.question.from, q.beyond, budget);
     }},
}};

SquaresAnswer attackers_by_index(const AttackersQuestion& question, const Budget& budget) {
    return {
        {"", "Every line was sorted, and it looked outward from the square along each."},
        PositionIndex(question.position, budget).attackers(question.square, question.side, question.through, budget)};
}

constexpr std::array<Method<AttackersQuestion, SquaresAnswer>, 3> attackers_methods{
    {{"scan", "", always, attackers_by_scan},
     {"index", "", always, attackers_by_index},
     {oracle_name, "", always, oracle::attackers}}};

/// Crowded lines cross three at a time so often that counting the crossings is slow.
bool is_crowded(const CoverQuestion& question) {
    const Region& region = question.position.board().region();
    return region.bounded() && region.area() <= Integer(question.position.size()) * question.position.size() * 64;
}

constexpr auto cover_by_sweep = [](const CoverQuestion& question, const Budget& budget) {
    return count_cover(question, CoverMethod::sweep, budget);
};
constexpr std::array<Method<CoverQuestion, CountAnswer>, 4> cover_methods{{
    {"sweep", "", is_crowded, cover_by_sweep},
    {"crossings", "", always,
     [](const CoverQuestion& question, const Budget& budget) {
         return count_cover(question, CoverMethod::crossings, budget);
     }},
    {"sweep", "", always, cover_by_sweep},
    {oracle_name, "", always, oracle::cover},
}};

AttackAnswer plan(const AttackQuestion& question, const Square& beyond, const Budget& budget) {
    question.board.require_start(question.from);
    question.board.require_aboard(beyond, "target");
    return run_plan(lone_methods, AttackQuery<AttackQuestion>{question, beyond}, question.method, budget);
}

AttackAnswer plan(const PositionAttackQuestion& question, const Square& beyond, const Budget& budget) {
    question.position.data().require_kind_at(question.from, question.position.notation);
    question.position.board().require_aboard(beyond, "target");
    return run_plan(position_methods, AttackQuery<PositionAttackQuestion>{question, beyond}, question.method, budget);
}

template <class Question>
VerdictAnswer verdict_for(const Question& question, const Square& target, const Budget& budget) {
    const AttackAnswer answer = plan(question, target, budget);
    return {answer, covers(answer.rays, target - question.from)};
}

}  // namespace

AttackAnswer attack(const AttackQuestion& question, const Budget& budget) {
    return plan(question, question.from, budget);
}
VerdictAnswer attacks(const AttackQuestion& question, const Square& target, const Budget& budget) {
    return verdict_for(question, target, budget);
}
SquaresAnswer attacked_squares(const AttackQuestion& question, const Budget& budget) {
    return list_squares(attack(question, budget), question.from, budget);
}

AttackAnswer attack_in_position(const PositionAttackQuestion& question, const Budget& budget) {
    return plan(question, question.from, budget);
}
VerdictAnswer attacks_in_position(const PositionAttackQuestion& question, const Square& target, const Budget& budget) {
    return verdict_for(question, target, budget);
}
SquaresAnswer attacked_squares_in_position(const PositionAttackQuestion& question, const Budget& budget) {
    return list_squares(attack_in_position(question, budget), question.from, budget);
}

SquaresAnswer attackers(const AttackersQuestion& question, const Budget& budget) {
    question.position.board().require_aboard(question.square, "square");
    return run_plan(attackers_methods, question, question.method, budget);
}

CountAnswer cover(const CoverQuestion& question, const Budget& budget) {
    return run_plan(cover_methods, question, question.method, budget);
}

std::vector<std::string> attack_methods() { return method_names(lone_methods); }

}  // namespace leaper
