// Vectorised loops over columns of coordinates. Each is exact over the whole range of its integer type.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace leaper {

struct BulkOptions {
    /// 0 means one per core. Small inputs use one whatever this says.
    unsigned threads = 0;
    /// One of `vector_targets()`, or empty for the best.
    std::string_view target{};
};

/// The instruction sets that this processor can run the kernels on, best first.
std::vector<std::string_view> vector_targets();

/// `out[i]` becomes the knight's distance from 0,0 to `xs[i], ys[i]` on the open plane.
/// Throws InputError unless the spans are equally long.
/// Checked: on every target, against the Integer formula, at the edges of each lane width.
void knight_distances(std::span<const std::int32_t> xs, std::span<const std::int32_t> ys, std::span<std::int32_t> out,
                      const BulkOptions& options = {});
void knight_distances(std::span<const std::int64_t> xs, std::span<const std::int64_t> ys, std::span<std::int64_t> out,
                      const BulkOptions& options = {});

/// How far the nearest obstacle is in each of the queen's directions.
struct QueenLines {
    /// By `index`; 0 where the line is clear.
    std::array<std::uint64_t, 9> steps{};
    /// Whether an obstacle is on the queen's own square.
    bool on_obstacle = false;

    /// For the direction whose coordinates have these signs.
    static std::size_t index(int across, int up) { return static_cast<std::size_t>(3 * across + up + 4); }
    friend bool operator==(const QueenLines&, const QueenLines&) = default;
};

/// Scans the obstacles `xs[i], ys[i]` once, for a queen on `x, y`.
QueenLines scan_queen_lines(std::int32_t x, std::int32_t y, std::span<const std::int32_t> xs,
                            std::span<const std::int32_t> ys, const BulkOptions& options = {});
QueenLines scan_queen_lines(std::int64_t x, std::int64_t y, std::span<const std::int64_t> xs,
                            std::span<const std::int64_t> ys, const BulkOptions& options = {});

}  // namespace leaper
