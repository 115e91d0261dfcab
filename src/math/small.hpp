// Lattice arithmetic in 64 bits, for tables whose inputs have been checked to be small.
#pragma once

#include <cstdint>
#include <type_traits>

#include "leaper/square.hpp"

namespace leaper {

struct Point {
    std::int64_t x = 0;
    std::int64_t y = 0;

    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator*(Point a, std::int64_t times) { return {a.x * times, a.y * times}; }
    friend auto operator<=>(const Point&, const Point&) = default;
    std::uint64_t hash() const {
        return static_cast<std::uint64_t>(x) * 0x9E37'79B9'7F4A'7C15 + static_cast<std::uint64_t>(y);
    }
};

inline Point narrowed(const Offset& offset) { return {offset.x.to_int64(), offset.y.to_int64()}; }
inline Offset widened(Point point) { return {point.x, point.y}; }
inline std::int64_t cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }

/// Constraints: b > 0.
inline std::int64_t floor_div(std::int64_t a, std::int64_t b) { return a / b - (a % b < 0 ? 1 : 0); }
inline std::int64_t floor_mod(std::int64_t a, std::int64_t b) { return a % b + (a % b < 0 ? b : 0); }
/// The least value that is at least `floor` and exceeds `value` by a multiple of `step`. It serves Integer too.
template <class Number>
Number raised_to(const Number& value, const std::type_identity_t<Number>& floor, const Number& step) {
    return value >= floor ? value : value + (floor - value + step - 1) / step * step;
}

}  // namespace leaper
