#include "reach/fold_rays.hpp"

#include <algorithm>
#include <numeric>

#include "math/hull.hpp"
#include "model/stepping.hpp"

namespace leaper {

std::vector<FoldRay> fold_rays(const ReachQuery& query, const Budget& budget) {
    std::vector<FoldRay> hull;
    Point unit{1, 1};
    if (const auto& tile = query.board.tile()) {
        hull = tile_velocities(query, budget);
        unit = narrowed({tile->xs.size(), tile->ys.size()});
    } else {
        std::vector<Offset> points = as_leaps(query.moves, Board(query.board.region()))->steps();
        points.emplace_back();
        for (const Offset& corner : convex_hull(points)) hull.push_back({narrowed(corner), 1});
    }
    std::vector<FoldRay> rays;
    std::ranges::copy_if(hull, std::back_inserter(rays), [](const FoldRay& ray) { return ray.step != Point{}; });
    for (const Point axis : {Point{unit.x, 0}, {0, unit.y}, {-unit.x, 0}, {0, -unit.y}}) {
        const auto is_along = [&](const FoldRay& ray) {
            return cross(ray.step, axis) == 0 && ray.step.x * axis.x + ray.step.y * axis.y > 0;
        };
        if (std::ranges::any_of(rays, is_along)) continue;
        // Where the piece cannot go, any time will do.
        std::optional<FoldRay> added = FoldRay{axis, 1};
        for (std::size_t i = 0; i < hull.size(); ++i) {
            const FoldRay &before = hull[i], &after = hull[(i + 1) % hull.size()];
            std::int64_t befores = cross(axis, after.step), afters = cross(before.step, axis);
            if (befores <= 0 || afters <= 0 || cross(before.step, after.step) <= 0) continue;
            const std::int64_t common = std::gcd(befores, afters);
            befores /= common;
            afters /= common;
            added = FoldRay{before.step * befores + after.step * afters, before.time * befores + after.time * afters};
            if (query.board.region().is_plane()) added.reset();
        }
        if (added) rays.push_back(*added);
    }
    std::ranges::sort(
        rays, [](const FoldRay& a, const FoldRay& b) { return turns_earlier(widened(a.step), widened(b.step)); });
    return rays;
}

}  // namespace leaper
