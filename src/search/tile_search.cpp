#include "search/tile_search.hpp"

#include <algorithm>

namespace leaper {
namespace {

constexpr std::size_t bytes_per_tile = 48;

}  // namespace

TileSearch::TileSearch(const MoveSet& moves, const Board& board, const Region& window, const Square& start,
                       Revisit revisit, const Budget& budget)
    : grid_(board, window, bytes_per_tile, budget), budget_(budget), revisit_(revisit), tiles_(grid_.tile_count()) {
    const auto narrow = [](const Offset& offset) {
        return Step{static_cast<std::int32_t>(offset.x.to_int64()), static_cast<std::int32_t>(offset.y.to_int64())};
    };
    for (const Move& move : moves) {
        if (abs(move.step.x) >= grid_.width() || abs(move.step.y) >= grid_.height()) continue;
        if (move.is_leap() && span(move.step) < 8) {
            short_leaps_.push_back(narrow(move.step));
        } else {
            const std::int64_t range = std::min<Integer>(move.range.value_or(INT32_MAX), INT32_MAX).to_int64();
            long_moves_.push_back({narrow(move.step), narrow(move.leg()), range, move.gait});
        }
    }
    // With the leaps known to the compiler, the shifts and masks are constants: twice as fast.
    static constexpr std::array<Step, 8> knight{
        {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}};
    static constexpr std::array<Step, 8> king{{{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};
    static constexpr std::array<Step, 4> wazir{{{-1, 0}, {0, -1}, {0, 1}, {1, 0}}};
    if (std::ranges::equal(short_leaps_, knight)) known_leaps_ = &TileSearch::gather_known_leaps<knight>;
    if (std::ranges::equal(short_leaps_, king)) known_leaps_ = &TileSearch::gather_known_leaps<king>;
    if (std::ranges::equal(short_leaps_, wazir)) known_leaps_ = &TileSearch::gather_known_leaps<wazir>;

    if (!long_moves_.empty()) scratch_.resize(tiles_.size());
    for (std::size_t i = 0; i < tiles_.size(); ++i) tiles_[i].open = grid_.free(i);
    if (revisit_ != Revisit::never) present_ = tiles_;
    layer_ = {grid_.locate(start)};
    (revisit_ == Revisit::never ? tiles_ : present_)[grid_.index(layer_[0])].open &= ~layer_[0].bits;
}

inline void TileSearch::gather(std::int32_t x, std::int32_t y, std::uint64_t bits, std::size_t& listed) {
    Tile& tile = tiles_[grid_.index(x, y)];
    bits &= tile.open;
    next_[listed].x = x;
    next_[listed].y = y;
    listed += static_cast<std::size_t>(tile.gathered == 0) & static_cast<std::size_t>(bits != 0);
    tile.gathered |= bits;
}

template <class Steps>
[[gnu::always_inline]] inline void TileSearch::gather_short_leaps(const Steps& steps) {
    std::size_t listed = next_size_;
    next_.resize(std::max(next_.size(), listed + 9 * layer_.size() + 1));
    for (const TileBits tile : layer_) {
        std::array<std::uint64_t, 9> around{};
#pragma GCC unroll 8
        for (const Step step : steps) {
            const auto parts = shift_parts(tile.bits, step.x & 7, step.y & 7);
            const std::size_t corner = (step.y < 0 ? 0U : 3U) + (step.x < 0 ? 0U : 1U);
            around[corner] |= parts[0];
            around[corner + 1] |= parts[1];
            around[corner + 3] |= parts[2];
            around[corner + 4] |= parts[3];
        }
#pragma GCC unroll 9
        for (int i = 0; i < 9; ++i)
            gather(tile.x + i % 3 - 1, tile.y + i / 3 - 1, around[static_cast<std::size_t>(i)], listed);
    }
    next_size_ = listed;
}

template <const auto& steps>
void TileSearch::gather_known_leaps() {
    gather_short_leaps(steps);
}

Wave TileSearch::shifted(const Wave& wave, Step step) {
    budget_.spend(wave.size() + 1);
    Wave result;
    result.reserve(wave.size() + 8);
    for (const TileBits& tile : wave) {
        const auto parts = shift_parts(tile.bits, step.x & 7, step.y & 7);
        for (int i = 0; i < 4; ++i) {
            const std::int32_t x = tile.x + (step.x >> 3) + i % 2, y = tile.y + (step.y >> 3) + i / 2;
            const std::uint64_t bits = parts[static_cast<std::size_t>(i)];
            if (bits == 0 || !grid_.has_tile(x, y)) continue;
            std::uint64_t& merged = scratch_[grid_.index(x, y)];
            if (merged == 0) result.push_back({x, y, 0});
            merged |= bits;
        }
    }
    for (TileBits& tile : result) tile.bits = std::exchange(scratch_[grid_.index(tile)], 0);
    return result;
}

template <class Mask>
void TileSearch::keep(Wave& wave, const Mask& mask) const {
    for (TileBits& tile : wave) tile.bits &= mask(tile);
    std::erase_if(wave, [](const TileBits& tile) { return tile.bits == 0; });
}

void TileSearch::keep_free(Wave& wave) const {
    keep(wave, [&](const TileBits& tile) { return grid_.free(grid_.index(tile)); });
}

void TileSearch::gather_wave(const Wave& wave) {
    next_.resize(std::max(next_.size(), next_size_ + wave.size() + 1));
    for (const TileBits& tile : wave) gather(tile.x, tile.y, tile.bits, next_size_);
}

void TileSearch::gather_ride(const LongMove& move) {
    // A ride may stop at a square that has made, or is making, the same ride: that one goes at least as far.
    const auto& passable = revisit_ == Revisit::never ? tiles_ : present_;
    Wave wave = layer_;
    for (std::int64_t length = 0; length < move.range && !wave.empty(); ++length) {
        wave = shifted(wave, move.step);
        gather_wave(wave);
        keep(wave, [&](const TileBits& tile) { return passable[grid_.index(tile)].open; });
    }
}

void TileSearch::gather_hop(const LongMove& move) {
    Wave approaching = layer_, past;
    for (std::int64_t length = 0; length < move.range && !(approaching.empty() && past.empty()); ++length) {
        past = shifted(past, move.step);
        keep_free(past);
        gather_wave(past);
        if (move.gait == Gait::grasshopper) past.clear();
        approaching = shifted(approaching, move.step);
        Wave on_hurdles = approaching;
        keep(on_hurdles,
             [&](const TileBits& tile) { return grid_.inside(tile.x, tile.y) & ~grid_.free(grid_.index(tile)); });
        past.insert(past.end(), on_hurdles.begin(), on_hurdles.end());
        keep_free(approaching);
    }
}

void TileSearch::gather_lame(const LongMove& move) {
    Wave on_legs = shifted(layer_, move.leg);
    keep_free(on_legs);
    gather_wave(shifted(on_legs, {move.step.x - move.leg.x, move.step.y - move.leg.y}));
}

bool TileSearch::advance() {
    budget_.spend(layer_.size() * (short_leaps_.size() / 8 + 1) + 1);
    next_size_ = 0;
    if (known_leaps_ != nullptr) {
        (this->*known_leaps_)();
    } else if (!short_leaps_.empty()) {
        gather_short_leaps(short_leaps_);
    }
    for (const LongMove& move : long_moves_) {
        switch (move.gait) {
            case Gait::plain: gather_ride(move); break;
            case Gait::lame: gather_lame(move); break;
            default: gather_hop(move);
        }
    }
    if (revisit_ == Revisit::always) {
        for (const TileBits& tile : layer_) present_[grid_.index(tile)].open |= tile.bits;
    }
    auto& closing = revisit_ == Revisit::always ? present_ : tiles_;
    layer_.resize(next_size_);
    for (std::size_t i = 0; i < next_size_; ++i) {
        const std::size_t index = grid_.index(next_[i]);
        layer_[i] = {next_[i].x, next_[i].y, std::exchange(tiles_[index].gathered, 0)};
        closing[index].open &= ~layer_[i].bits;
    }
    if (revisit_ == Revisit::other_parity) tiles_.swap(present_);
    ++depth_;
    return !layer_.empty();
}

}  // namespace leaper
