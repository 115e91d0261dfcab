#include "core/planner.hpp"

#include "attack/rays.hpp"
#include "leaper/attack.hpp"
#include "oracle/oracle.hpp"

namespace leaper {
namespace {

struct AttackQuery {
    const AttackQuestion& question;
    /// Brute force must follow an endless ride this far.
    const Square& beyond;
};

AttackAnswer by_scan(const AttackQuery& query, const Budget& budget) {
    const AttackQuestion& question = query.question;
    AttackAnswer answer;
    answer.rays = scan_rays(question.piece.captures(), question.board, question.from, budget);
    answer.count = count_squares(answer.rays, budget);
    answer.explanation =
        concat("Each move runs until a wall, its range or the nearest obstacle on its line. That leaves ",
               counted(answer.rays.size(), "ray"),
               answer.count ? "; a square on several counts once." : ", of which at least one never ends.");
    return answer;
}

AttackAnswer by_oracle(const AttackQuery& query, const Budget& budget) {
    const AttackQuestion& question = query.question;
    return oracle::attack(oracle::Walker(question.board, budget), question.piece.captures(), question.from,
                          query.beyond);
}

constexpr auto always = [](const AttackQuery&) { return true; };
constexpr std::array<Method<AttackQuery, AttackAnswer>, 2> methods{
    {{"scan", "", always, by_scan}, {oracle_name, "", always, by_oracle}}};

AttackAnswer plan(const AttackQuestion& question, const Square& beyond, const Budget& budget) {
    question.board.require_start(question.from);
    return run_plan(methods, AttackQuery{question, beyond}, question.method, budget);
}

}  // namespace

AttackAnswer attack(const AttackQuestion& question, const Budget& budget) {
    return plan(question, question.from, budget);
}

VerdictAnswer attacks(const AttackQuestion& question, const Square& target, const Budget& budget) {
    question.board.require_aboard(target, "target");
    const AttackAnswer answer = plan(question, target, budget);
    return {answer, covers(answer.rays, target - question.from)};
}

SquaresAnswer attacked_squares(const AttackQuestion& question, const Budget& budget) {
    return list_squares(attack(question, budget), question.from, budget);
}

std::vector<std::string> attack_methods() { return method_names(methods); }

}  // namespace leaper
