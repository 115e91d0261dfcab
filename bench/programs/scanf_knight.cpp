#include <cstdio>

#include "../textbook.hpp"

int main() {
    for (long long x = 0, y = 0; std::scanf("%lld %lld", &x, &y) == 2;) std::printf("%lld\n", textbook_knight(x, y));
}
