#pragma once

#include <tsl/robin_map.h>
#include <tsl/robin_set.h>

#include <concepts>
#include <cstdint>

namespace leaper {

/// Spreads every bit of `value` over the word. The constants are MurmurHash3's finaliser (Austin Appleby).
inline std::uint64_t mix_bits(std::uint64_t value) {
    value = (value ^ (value >> 33)) * 0xFF51'AFD7'ED55'8CCD;
    value = (value ^ (value >> 33)) * 0xC4CE'B9FE'1A85'EC53;
    return value ^ (value >> 33);
}

/// For built-in integers and for types with `hash()`.
struct Hash {
    template <class Key>
    std::size_t operator()(const Key& key) const {
        if constexpr (std::integral<Key>) {
            return static_cast<std::size_t>(mix_bits(static_cast<std::uint64_t>(key)));
        } else {
            return static_cast<std::size_t>(mix_bits(key.hash()));
        }
    }
};

template <class Key, class Value>
using HashMap = tsl::robin_map<Key, Value, Hash>;
template <class Key>
using HashSet = tsl::robin_set<Key, Hash>;

}  // namespace leaper
