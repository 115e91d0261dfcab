#pragma once

#include <functional>

#include "leaper/budget.hpp"
#include "leaper/questions.hpp"

namespace leaper {

/// How many shortest paths there are, or walks of the question's length. Paths differ when their squares do.
/// Throws Refusal for a count of more than `max_digits` digits.
CountAnswer routes(const RoutesQuestion& question, const Budget& budget = {});
std::vector<std::string> routes_methods();

/// The shortest paths, one at a time, sorted by their squares.
struct RouteList : Answer {
    /// The next path's squares; no value after the last.
    std::function<std::optional<std::vector<Square>>()> next{};
};
/// Throws InputError if the question has `moves` or a modulus.
RouteList list_routes(const RoutesQuestion& question, const Budget& budget = {});

}  // namespace leaper
