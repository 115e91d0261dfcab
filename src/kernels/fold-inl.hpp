// scalar_fold in 64-bit lanes, for coordinates that fit 32 bits.

namespace leaper::HWY_NAMESPACE {

using Wide = hn::Vec<I64>;

HWY_INLINE Wide load_wide(const std::int64_t* values) { return hn::LoadU(I64(), values); }
HWY_INLINE Wide load_wide(const std::int32_t* values) {
    return hn::PromoteTo(I64(), hn::LoadU(hn::Rebind<std::int32_t, I64>(), values));
}
HWY_INLINE void store_wide(Wide values, std::int64_t* out) { hn::StoreU(values, I64(), out); }
HWY_INLINE void store_wide(Wide values, std::int32_t* out) {
    const hn::Rebind<std::int32_t, I64> narrow;
    hn::StoreU(hn::BitCast(narrow, hn::TruncateTo(hn::Rebind<std::uint32_t, I64>(), hn::BitCast(U64(), values))),
               narrow, out);
}

/// The products of the signed low halves.
HWY_INLINE Wide times(Wide a, Wide b) {
#if HWY_ARCH_WASM
    // Highway 1.0's MulEven loses the signs there.
    return Wide{wasm_i64x2_extmul_low_i32x4(wasm_i32x4_shuffle(a.raw, a.raw, 0, 2, 0, 2),
                                            wasm_i32x4_shuffle(b.raw, b.raw, 0, 2, 0, 2))};
#else
    return hn::MulEven(hn::BitCast(I32(), a), hn::BitCast(I32(), b));
#endif
}
HWY_INLINE Wide upper_half(Wide pair) { return hn::BitCast(I64(), hn::ShiftRight<32>(hn::BitCast(U64(), pair))); }
HWY_INLINE bool all_below_2_to_31(Wide values) {
    return hn::AllTrue(U64(), hn::Eq(hn::ShiftRight<31>(hn::BitCast(U64(), values)), hn::Zero(U64())));
}

/// A cone's constants, two to a lane so that choosing among cones takes half the blends.
struct PackedCone {
    std::int64_t ax, ay, bx, by, a_per, b_per, strides;
};

inline std::vector<PackedCone> packed_cones(const FoldTable& table) {
    const auto pair = [](std::int64_t low, std::int64_t high) {
        return high * (std::int64_t{1} << 32) + (low & 0xFFFF'FFFF);
    };
    std::vector<PackedCone> cones;
    cones.reserve(table.cones.size());
    for (const FoldCone& cone : table.cones) {
        cones.push_back({cone.ax, cone.ay, cone.bx, cone.by, pair(cone.a_per_x, cone.a_per_y),
                         pair(cone.b_per_x, cone.b_per_y),
                         pair(cone.ax + cone.ay * table.width, cone.bx + cone.by * table.width)});
    }
    return cones;
}

template <class T, bool symmetric>
bool fold_lanes(const FoldTable& table, const T* xs, const T* ys, T* out, std::size_t size) {
    const I64 tag;
    const std::size_t lanes = hn::Lanes(tag);
    const std::vector<PackedCone> cones = packed_cones(table);
    const Wide zero = hn::Zero(tag), none = hn::Set(tag, -1), width = hn::Set(tag, table.width),
               origin = hn::Set(tag, table.origin);
    const Wide margin = hn::Set(tag, table.margin << table.shift);
    const std::int64_t* const cells = table.cells.data();
    const int shift = table.shift;
    Wide all_results = zero;
    bool fits = true;
    std::size_t i = 0;
    for (; i + lanes <= size; i += lanes) {
        Wide x = load_wide(xs + i), y = load_wide(ys + i);
        const Wide across = hn::Abs(x), up = hn::Abs(y);
        if (!all_below_2_to_31(hn::Or(across, up))) [[unlikely]] {
            fits &= scalar_folds(table, xs + i, ys + i, out + i, lanes);
            continue;
        }
        if (symmetric) {
            x = hn::BitCast(tag, hn::Max(hn::BitCast(I32(), across), hn::BitCast(I32(), up)));
            y = hn::BitCast(tag, hn::Min(hn::BitCast(I32(), across), hn::BitCast(I32(), up)));
        }
        Wide a_per = hn::Set(tag, cones[0].a_per), b_per = hn::Set(tag, cones[0].b_per),
             strides = hn::Set(tag, cones[0].strides);
        Wide inside = symmetric ? none : zero;
        for (const PackedCone& cone : std::span(cones).subspan(symmetric ? 1 : 0)) {
            Wide sides = hn::Sub(times(y, hn::Set(tag, cone.ax)), times(x, hn::Set(tag, cone.ay)));
            if (!symmetric)
                sides = hn::Or(sides, hn::Sub(times(x, hn::Set(tag, cone.by)), times(y, hn::Set(tag, cone.bx))));
            const auto chosen = hn::Gt(sides, none);
            a_per = hn::IfThenElse(chosen, hn::Set(tag, cone.a_per), a_per);
            b_per = hn::IfThenElse(chosen, hn::Set(tag, cone.b_per), b_per);
            strides = hn::IfThenElse(chosen, hn::Set(tag, cone.strides), strides);
            inside = hn::Or(inside, hn::VecFromMask(tag, chosen));
        }
        const auto taken = [&](Wide per) HWY_ATTR {
            const Wide scaled = hn::Sub(hn::Add(times(x, per), times(y, upper_half(per))), margin);
            return hn::BitCast(
                tag, hn::ShiftRightSame(hn::BitCast(U64(), hn::IfThenElseZero(hn::Gt(scaled, zero), scaled)), shift));
        };
        const Wide as = taken(a_per), bs = taken(b_per);
        // The index is small, so its low 32 bits are all of it.
        Wide index = hn::Sub(hn::Add(hn::Add(origin, x), times(y, width)),
                             hn::Add(times(as, strides), times(bs, upper_half(strides))));
        index = hn::And(index, hn::And(inside, hn::Set(tag, 0xFFFF'FFFF)));
        const Wide rest = hn::Or(hn::GatherIndex(tag, cells, index), hn::Not(inside));
        const auto reachable = hn::Gt(rest, none);
        const Wide moves = hn::IfThenElseZero(reachable, hn::Add(rest, hn::Add(as, bs)));
        all_results = hn::Or(all_results, moves);
        store_wide(hn::IfThenElse(reachable, moves, none), out + i);
    }
    fits &= scalar_folds(table, xs + i, ys + i, out + i, size - i);
    return fits && (sizeof(T) == 8 || all_below_2_to_31(all_results));
}

template <class T>
bool fold(const FoldTable& table, const T* xs, const T* ys, T* out, std::size_t size) {
    return table.symmetric ? fold_lanes<T, true>(table, xs, ys, out, size)
                           : fold_lanes<T, false>(table, xs, ys, out, size);
}

}  // namespace leaper::HWY_NAMESPACE
