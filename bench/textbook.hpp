// The knight's closed form as textbooks give it.
#pragma once

#include <algorithm>
#include <cstdlib>

template <class T>
T textbook_knight(T x, T y) {
    x = std::abs(x);
    y = std::abs(y);
    if (x < y) std::swap(x, y);
    if (x == 1 && y == 0) return 3;
    if (x == 2 && y == 2) return 4;
    const T least = std::max((x + 1) / 2, (x + y + 2) / 3);
    return least + ((least + x + y) & 1);
}
