// Helpers that the kernels share. Like every -inl file, it is included once for each Highway target.

namespace leaper::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using U32 = hn::ScalableTag<std::uint32_t>;
using I32 = hn::ScalableTag<std::int32_t>;
using U64 = hn::ScalableTag<std::uint64_t>;
using I64 = hn::ScalableTag<std::int64_t>;

/// The low halves of two vectors of 64-bit lanes, interleaved: the first's in the even lanes.
HWY_INLINE hn::Vec<U32> pack_low_halves(hn::Vec<U64> first, hn::Vec<U64> second) {
    return hn::OddEven(hn::BitCast(U32(), hn::ShiftLeft<32>(second)), hn::BitCast(U32(), first));
}

/// The high halves of the 64-bit products.
HWY_INLINE hn::Vec<U32> multiply_high(hn::Vec<U32> a, hn::Vec<U32> b) {
    const auto odd = [](hn::Vec<U32> v)
                         HWY_ATTR { return hn::BitCast(U32(), hn::ShiftRight<32>(hn::BitCast(U64(), v))); };
    return hn::OddEven(hn::BitCast(U32(), hn::MulEven(odd(a), odd(b))),
                       hn::BitCast(U32(), hn::ShiftRight<32>(hn::MulEven(a, b))));
}

/// Only AVX2 gains by Highway's own, which in version 1.0 is wrong for SSSE3.
HWY_INLINE hn::Vec<I64> if_negative(hn::Vec<I64> value, hn::Vec<I64> yes, hn::Vec<I64> no) {
#if HWY_TARGET == HWY_AVX2
    return hn::IfNegativeThenElse(value, yes, no);
#else
    return hn::IfThenElse(hn::Lt(value, hn::Zero(I64())), yes, no);
#endif
}

/// Absolute values as unsigned lanes, which also hold that of the least integer.
template <class T>
HWY_INLINE auto load_magnitudes(const T* values) {
    const hn::ScalableTag<T> tag;
    const hn::RebindToUnsigned<decltype(tag)> unsigned_tag;
    return hn::BitCast(unsigned_tag, hn::Abs(hn::LoadU(tag, values)));
}

}  // namespace leaper::HWY_NAMESPACE
