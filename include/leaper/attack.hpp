#pragma once

#include "leaper/budget.hpp"
#include "leaper/questions.hpp"

namespace leaper {

/// How many squares the piece attacks, and along which rays.
/// Complexity: O(k) for k obstacles, whatever the board's size.
AttackAnswer attack(const AttackQuestion& question, const Budget& budget = {});
/// Whether it attacks `target`.
VerdictAnswer attacks(const AttackQuestion& question, const Square& target, const Budget& budget = {});
/// The attacked squares. Throws Refusal for more than `max_listed_squares`.
SquaresAnswer attacked_squares(const AttackQuestion& question, const Budget& budget = {});

std::vector<std::string> attack_methods();

}  // namespace leaper
