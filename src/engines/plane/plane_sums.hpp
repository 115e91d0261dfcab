// The sum and the largest of a leaper's distances on the plane, over a rectangle of offsets of any size.
// See "Sums over a growing rectangle" in docs/bounds.md. Checked: against a search of all pairs.
#pragma once

#include <functional>

#include "engines/plane/fan.hpp"

namespace leaper {

class PlaneSums {
public:
    /// No value means infinite.
    using Distances = std::function<std::optional<Integer>(const Offset&)>;

    /// The offset 0,0 is left out. Throws Refusal if the fan's cones hold too many squares.
    /// Constraints: past the fan's depths, one more of a cone's leaps adds `gain` to the distance.
    PlaneSums(const Fan& fan, const Distances& distances, int gain, const Budget& budget);
    /// Throws that Refusal for a gain of 1, and takes no time.
    static void require_few_sets(const Fan& fan);

    /// The sum of the finite distances, each times its weight. Constraints: the offsets are finitely many, and the
    /// weight is a polynomial of degree at most 2 on them.
    Integer sum(const Region& offsets, const std::function<Integer(const Offset&)>& weight, const Budget& budget) const;

    struct Farthest {
        /// The largest finite distance, and an offset that has it.
        Integer moves{};
        Offset offset{};
        /// An offset that has no finite distance.
        std::optional<Offset> missed{};
    };
    /// Constraints: the offsets are finitely many, and the gain is 1.
    Farthest farthest(const Region& offsets, const Budget& budget) const;
    /// No finite distance exceeds what its cone's pace demands by more.
    const Integer& most_waste() const { return most_waste_; }

private:
    /// The offsets `origin + first * i + second * j` for i, j >= 0, which are at distance `moves + gain * (i + j)`.
    /// A step that is zero is not repeated, and the first is zero unless both are repeated.
    struct Progression {
        Offset origin;
        std::optional<Integer> moves;
        Offset first;
        Offset second;
    };
    /// Calls `visit(columns, period)` for ranges of i. In each, the ends of the column of j are linear in each residue.
    template <class Visit>
    static void for_each_piece(const Progression& set, const Region& box, const Visit& visit);
    static Range column(const Progression& set, const Integer& i, const Region& box);

    std::vector<Progression> sets_;
    int gain_;
    Integer most_waste_;
};

}  // namespace leaper
