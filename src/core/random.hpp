#pragma once

#include <cstdint>
#include <random>
#include <utility>
#include <vector>

namespace leaper {

/// Seeded draws that are the same on every platform, which the standard distributions are not.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    /// From `low` to `high`, inclusive. Constraints: high - low < 2^63.
    std::int64_t between(std::int64_t low, std::int64_t high) {
        return low + static_cast<std::int64_t>(engine_() % (static_cast<std::uint64_t>(high - low) + 1));
    }
    std::size_t below(std::size_t count) { return static_cast<std::size_t>(engine_() % count); }
    bool one_in(std::size_t count) { return below(count) == 0; }

    template <class Items>
    auto pick(const Items& items) {
        return items[below(items.size())];
    }
    template <class Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t size = items.size(); size > 1; --size) std::swap(items[size - 1], items[below(size)]);
    }

private:
    std::mt19937_64 engine_;
};

}  // namespace leaper
