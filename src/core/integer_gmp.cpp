// Integer's out-of-line values, on GMP.
#include <gmp.h>

#include <cstring>
#include <stdexcept>

#include "leaper/error.hpp"
#include "leaper/integer.hpp"

namespace leaper {

static_assert(GMP_LIMB_BITS == 64 && sizeof(long) == 8, "use LEAPER_INTEGER_BACKEND=boost on this platform");

struct IntegerBackend {
    static mpz_ptr big(const Integer& value) {
        return reinterpret_cast<mpz_ptr>(value.word_ - 1);  // NOLINT(performance-no-int-to-ptr): the tagged word
    }

    /// Any Integer as a GMP operand, without allocating.
    class View {
    public:
        explicit View(const Integer& value) {
            if (value.is_inline()) {
                const std::int64_t small = value.to_int64();
                limb_ = static_cast<mp_limb_t>(small < 0 ? -small : small);
                pointer_ = mpz_roinit_n(&local_, &limb_, value.sign());
            } else {
                pointer_ = big(value);
            }
        }
        View(const View&) = delete;
        View& operator=(const View&) = delete;
        operator mpz_srcptr() const { return pointer_; }

    private:
        mp_limb_t limb_ = 0;
        __mpz_struct local_{};
        mpz_srcptr pointer_;
    };

    /// Takes over `value`. Whatever fits inline goes inline, so equal values have one form.
    static Integer adopt(mpz_ptr value) {
        if (mpz_fits_slong_p(value) != 0) {
            const std::int64_t small = mpz_get_si(value);
            if (small >= -Integer::inline_limit && small < Integer::inline_limit) {
                mpz_clear(value);
                return Integer::from_word(small * 2);
            }
        }
        return Integer::from_word(reinterpret_cast<std::intptr_t>(new __mpz_struct(*value)) + 1);
    }
};

using Backend = IntegerBackend;

Integer Integer::from_decimal(std::string_view digits) {
    const std::string_view magnitude = digits.substr(digits.starts_with('-') ? 1 : 0);
    if (magnitude.empty() || magnitude.find_first_not_of("0123456789") != std::string_view::npos) {
        throw InputError(quote(digits) + " is not a run of decimal digits");
    }
    mpz_t result;
    mpz_init_set_str(result, std::string(digits).c_str(), 10);
    return Backend::adopt(result);
}

Integer Integer::from_wide(__int128_t value) {
    if (value >= -inline_limit && value < inline_limit) return from_word(static_cast<std::int64_t>(value) * 2);
    const __uint128_t magnitude = value < 0 ? -static_cast<__uint128_t>(value) : static_cast<__uint128_t>(value);
    mpz_t result;
    mpz_init(result);
    mp_limb_t* limbs = mpz_limbs_write(result, 2);
    limbs[0] = static_cast<mp_limb_t>(magnitude);
    limbs[1] = static_cast<mp_limb_t>(magnitude >> 64);
    mpz_limbs_finish(result, value < 0 ? -2 : 2);
    return Backend::adopt(result);
}

Integer Integer::compute(Operation operation, const Integer& a, const Integer& b) {
    if ((operation == Operation::divide || operation == Operation::remainder) && b == 0) {
        throw std::domain_error("division by zero");
    }
    const Backend::View left(a), right(b);
    mpz_t result;
    mpz_init(result);
    switch (operation) {
        case Operation::add: mpz_add(result, left, right); break;
        case Operation::subtract: mpz_sub(result, left, right); break;
        case Operation::multiply: mpz_mul(result, left, right); break;
        case Operation::divide: mpz_fdiv_q(result, left, right); break;
        case Operation::remainder: mpz_fdiv_r(result, left, right); break;
        case Operation::gcd: mpz_gcd(result, left, right); break;
    }
    return Backend::adopt(result);
}

int Integer::compare(const Integer& a, const Integer& b) { return mpz_cmp(Backend::View(a), Backend::View(b)); }

std::int64_t Integer::clone() const {
    mpz_t copy;
    mpz_init_set(copy, Backend::big(*this));
    return Backend::adopt(copy).release();
}

void Integer::destroy() noexcept {
    mpz_clear(Backend::big(*this));
    delete Backend::big(*this);
}

bool Integer::big_fits_int64() const { return mpz_fits_slong_p(Backend::big(*this)) != 0; }
std::int64_t Integer::big_to_int64() const { return mpz_get_si(Backend::big(*this)); }
int Integer::big_sign() const { return mpz_sgn(Backend::big(*this)); }
std::uint64_t Integer::big_bit_length() const { return mpz_sizeinbase(Backend::big(*this), 2); }
std::uint64_t Integer::big_hash() const { return mpz_fdiv_ui(Backend::big(*this), 0xFFFF'FFFF'FFFF'FFC5); }

std::string Integer::big_to_string() const {
    std::string text(mpz_sizeinbase(Backend::big(*this), 10) + 2, '\0');
    mpz_get_str(text.data(), 10, Backend::big(*this));
    text.resize(std::strlen(text.c_str()));
    return text;
}

}  // namespace leaper
