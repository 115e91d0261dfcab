// scalar_knight_distance in vector lanes.

namespace leaper::HWY_NAMESPACE {

HWY_INLINE hn::Vec<U32> third(hn::Vec<U32> value) {
    return hn::ShiftRight<1>(multiply_high(value, hn::Set(U32(), 0xAAAA'AAAB)));
}

/// 2^32 = 3 * 0x55555555 + 1, so the high half moves into the low half twice and leaves a 32-bit division.
HWY_INLINE hn::Vec<U64> third(hn::Vec<U64> value) {
    const auto low = hn::Set(U64(), 0xFFFF'FFFF);
    const auto times = [](hn::Vec<U64> v, std::uint32_t factor)
                           HWY_ATTR { return hn::MulEven(hn::BitCast(U32(), v), hn::Set(U32(), factor)); };
    const auto high = hn::ShiftRight<32>(value);
    const auto once = hn::Add(high, hn::And(value, low));
    const auto carry = hn::ShiftRight<32>(once);
    const auto twice = hn::Add(carry, hn::And(once, low));
    return hn::Add(times(hn::Add(high, carry), 0x5555'5555), hn::ShiftRight<33>(times(twice, 0xAAAA'AAAB)));
}

template <class Vector>
HWY_INLINE Vector knight_lanes(Vector across, Vector up) {
    const hn::DFromV<Vector> tag;
    const auto one = hn::Set(tag, 1), two = hn::Set(tag, 2);
    const auto x = hn::Max(across, up), y = hn::Min(across, up), lead = hn::Sub(x, y);
    const auto steep = third(hn::Add(hn::Sub(y, lead), two));
    const auto flat = hn::Sub(hn::Zero(tag), hn::ShiftRight<2>(hn::Sub(lead, y)));
    const auto pairs = hn::IfThenElse(hn::Eq(hn::Min(y, lead), y), flat, steep);
    const auto moves = hn::Add(lead, hn::Add(pairs, pairs));
    if (hn::AllFalse(tag, hn::Eq(hn::ShiftRight<2>(x), hn::Zero(tag)))) [[likely]]
        return moves;
    const auto exception = hn::Or(hn::And(hn::Eq(x, one), hn::Eq(lead, one)), hn::And(hn::Eq(x, two), hn::Eq(y, two)));
    return hn::Add(moves, hn::IfThenElseZero(exception, two));
}

inline void knight_narrow(const std::int32_t* xs, const std::int32_t* ys, std::int32_t* out, std::size_t size) {
    const std::size_t lanes = hn::Lanes(I32());
    std::size_t i = 0;
    for (; i + lanes <= size; i += lanes) {
        hn::StoreU(hn::BitCast(I32(), knight_lanes(load_magnitudes(xs + i), load_magnitudes(ys + i))), I32(), out + i);
    }
    for (; i < size; ++i) out[i] = static_cast<std::int32_t>(scalar_knight_distance(xs[i], ys[i]));
}

inline void knight_wide(const std::int64_t* xs, const std::int64_t* ys, std::int64_t* out, std::size_t size) {
    const std::size_t lanes = hn::Lanes(I64());
    std::size_t i = 0;
    for (; i + 2 * lanes <= size; i += 2 * lanes) {
        const auto x0 = load_magnitudes(xs + i), x1 = load_magnitudes(xs + i + lanes);
        const auto y0 = load_magnitudes(ys + i), y1 = load_magnitudes(ys + i + lanes);
        const auto high_bits = hn::ShiftRight<31>(hn::Or(hn::Or(x0, x1), hn::Or(y0, y1)));
        auto first = hn::Zero(U64()), second = first;
        if (hn::AllTrue(U64(), hn::Eq(high_bits, hn::Zero(U64())))) {
            const auto both = hn::BitCast(U64(), knight_lanes(pack_low_halves(x0, x1), pack_low_halves(y0, y1)));
            first = hn::And(both, hn::Set(U64(), 0xFFFF'FFFF));
            second = hn::ShiftRight<32>(both);
        } else {
            first = knight_lanes(x0, y0);
            second = knight_lanes(x1, y1);
        }
        hn::StoreU(hn::BitCast(I64(), first), I64(), out + i);
        hn::StoreU(hn::BitCast(I64(), second), I64(), out + i + lanes);
    }
    for (; i < size; ++i) out[i] = scalar_knight_distance(xs[i], ys[i]);
}

}  // namespace leaper::HWY_NAMESPACE
