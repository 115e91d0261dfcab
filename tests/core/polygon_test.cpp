#include "math/polygon.hpp"

#include "support/support.hpp"

namespace leaper {
namespace {

TEST(Polygon, CountsAndNamesItsPoints) {
    for_all(1000, [](const Sampler& draw) {
        Polygon polygon;
        std::vector<Square> points;
        for (int i = 0; i < 21 * 21; ++i) points.push_back({i / 21 - 10, i % 21 - 10});
        for (const Offset& axis : {Offset{1, 0}, Offset{0, 1}}) polygon.require(axis, 0, {-10, 10});
        for (std::int64_t sides = draw.between(1, 4); sides > 0; --sides) {
            const Offset normal = draw.offset(5);
            const Integer constant = draw.between(-9, 9);
            const Range range = draw.opened({{draw.between(-30, 2), draw.between(-2, 30)}, {}}).xs;
            polygon.require(normal, constant, range);
            std::erase_if(points, [&](const Square& point) { return !range.contains(dot(normal, point) + constant); });
        }
        ASSERT_EQ(polygon.count(), points.size());
        for (std::size_t i = 0; i < points.size(); i += 17) EXPECT_EQ(polygon.point(i), points[i]);
    });
}

}  // namespace
}  // namespace leaper
