// The obstacle scan. An obstacle on one of the queen's lines is on it modulo 2^32 too, so 32-bit lanes can discard
// nearly all the others whatever their size, and never a true one. Exact scalar code looks at what is left.

namespace leaper::HWY_NAMESPACE {

HWY_INLINE hn::Vec<U32> load_low_bits(const std::int32_t* values) {
    return hn::BitCast(U32(), hn::LoadU(I32(), values));
}

HWY_INLINE hn::Vec<U32> load_low_bits(const std::int64_t* values) {
    return pack_low_halves(hn::BitCast(U64(), hn::LoadU(I64(), values)),
                           hn::BitCast(U64(), hn::LoadU(I64(), values + hn::Lanes(I64()))));
}

template <class T>
QueenLines scan_queen(T x, T y, const T* xs, const T* ys, std::size_t size) {
    const std::size_t lanes = hn::Lanes(U32());
    const auto queen_x = hn::Set(U32(), static_cast<std::uint32_t>(x)),
               queen_y = hn::Set(U32(), static_cast<std::uint32_t>(y));
    QueenLines lines;
    std::size_t i = 0;
    for (; i + lanes <= size; i += lanes) {
        const auto dx = hn::Sub(load_low_bits(xs + i), queen_x), dy = hn::Sub(load_low_bits(ys + i), queen_y);
        const auto least = hn::Min(hn::Min(dx, dy), hn::Min(hn::Sub(dx, dy), hn::Add(dx, dy)));
        if (hn::AllFalse(U32(), hn::Eq(least, hn::Zero(U32())))) continue;
        for (std::size_t j = i; j < i + lanes; ++j) record_obstacle(lines, x, y, xs[j], ys[j]);
    }
    for (; i < size; ++i) record_obstacle(lines, x, y, xs[i], ys[i]);
    return lines;
}

}  // namespace leaper::HWY_NAMESPACE
