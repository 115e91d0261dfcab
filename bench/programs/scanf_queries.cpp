#include <cstdio>

#include "../textbook.hpp"

int main() {
    int n = 0;
    if (std::scanf("%d", &n) != 1) return 1;
    for (int x = 0, y = 0; n-- > 0 && std::scanf("%d %d", &x, &y) == 2;)
        std::printf("%lld\n", x == 2 && y == 2 ? 4 : textbook_knight(x - 1LL, y - 1LL));
}
