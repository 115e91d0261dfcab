// The methods for cheapest paths. Each is in the file of its name, with what it admits.
#pragma once

#include "cost/tariff.hpp"
#include "model/mover.hpp"
#include "model/square_set.hpp"
#include "plan/planner.hpp"

namespace leaper {

struct CostQuery : Mover {
    /// Throws InputError for a question that makes no sense.
    CostQuery(const CostQuestion& asked, bool is_for_field, const Budget& budget);

    void word_refusal(Attempts& attempts) const {
        attempts.task = "find the cheapest path";
        attempts.subject = difficulty();
        attempts.next_step = "try nearer squares, or a smaller {board}";
    }

    const CostQuestion& question;
    SquareSet from;
    /// For a field, the whole board.
    Region to;
    bool wants_field;
    Tariff tariff;
};

/// A field's method fills in only the field.
struct CostResult : CostAnswer {
    CostField field{};
};

template <class Moves, class Ground>
using CostTask = Viewed<CostQuery, Moves, Ground>;
using CostMethod = Method<CostQuery, CostResult>;
extern const CostMethod cost_by_distance, cost_by_leap_counts, cost_by_buckets, cost_by_dijkstra;

/// The proofs of both searches.
inline constexpr const char* cheapest_first =
    "A search took the squares in order of their cost, so none was left that could lead to a cheaper path.";
inline constexpr const char* target_not_reached =
    "A search found every square that the piece can reach, and the target is not one.";

/// The marks of the board's obstacles, and of its other squares as unreachable.
std::vector<Integer> bare_costs(const Board& board, const Budget& budget);
/// In the narrow form, if they fit it.
CostField field_of(const Board& board, std::vector<Integer> values);

}  // namespace leaper
