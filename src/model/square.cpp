#include "leaper/square.hpp"

#include <algorithm>
#include <ostream>

namespace leaper {

std::string to_string(const Square& square, Notation notation) {
    if (notation == Notation::numeric || square.x < 1 || square.y < 1 || !square.x.fits_int64())
        return square.to_string();
    std::string file;
    for (std::int64_t x = square.x.to_int64(); x > 0; x = (x - 1) / 26) file += static_cast<char>('a' + (x - 1) % 26);
    std::ranges::reverse(file);
    return file + square.y.to_string();
}

std::ostream& operator<<(std::ostream& out, const Square& square) { return out << square.to_string(); }

}  // namespace leaper
