// A leaper's distances in an empty square box, as those of the plane and the few that the box's corners delay.
// See "Corner zones" in docs/bounds.md. Checked: against a plain search of the box.
#pragma once

#include "leaper/budget.hpp"
#include "math/small.hpp"
#include "model/views.hpp"

namespace leaper {

inline Offset mirrored_by(const Offset& offset, const Offset& signs) {
    return {offset.x * signs.x, offset.y * signs.y};
}
/// Sorted, so that two mirror images can be compared.
std::vector<Point> leaps_mirrored_by(const Leaps& leaps, const Offset& signs);

class BoxDelays {
public:
    /// A distance of this or more is infinite.
    static constexpr std::int32_t no_path = 1 << 29;

    /// For the leaps mirrored by the signs, on the squares from 0,0 to just short of `side`. The budget must outlive
    /// it. Constraints: the side is at least two leaps, and each start's coordinates are below `start_side`.
    BoxDelays(const Leaps& leaps, const Offset& signs, std::int64_t side, std::int64_t start_side,
              const Budget& budget);

    /// What follows is about this start, until the next call.
    void start_at(Point from);
    /// The squares that are farther than on the plane.
    const std::vector<Point>& delayed() const { return delayed_; }
    std::int32_t delay_of(Point square) const { return delays_[index_of(square)]; }
    std::int32_t moves_to(Point square) const { return on_plane(square - from_) + delay_of(square); }
    /// Constraints: it is the offset from some start to some square.
    std::int32_t on_plane(Point offset) const { return plane_[plane_index_of(offset)]; }

    struct Farthest {
        std::int32_t finite = 0;
        bool misses_a_square = false;
    };
    /// Among the squares whose coordinates are below `side`.
    Farthest farthest_below(std::int64_t side) const;

private:
    bool contains(Point square) const {
        return std::min(square.x, square.y) >= 0 && std::max(square.x, square.y) < side_;
    }
    std::size_t index_of(Point square) const { return static_cast<std::size_t>(square.x * side_ + square.y); }
    std::size_t plane_index_of(Point offset) const {
        return static_cast<std::size_t>((offset.x + start_side_) * (side_ + start_side_) + offset.y + start_side_);
    }
    void mark_if_delayed(Point square);
    void measure_delays();

    std::vector<Point> leaps_;
    std::int64_t longest_leap_;
    std::int64_t side_;
    std::int64_t start_side_;
    const Budget& budget_;
    std::vector<std::int32_t> plane_;
    Point from_;
    std::vector<std::int32_t> delays_;
    std::vector<Point> delayed_;
};

}  // namespace leaper
