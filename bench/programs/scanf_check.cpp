#include <algorithm>
#include <cstdio>
#include <cstdlib>

int main() {
    long long n = 0, king_x = 0, king_y = 0, nearest[9] = {};
    char kinds[9] = {}, kind = 0;
    if (std::scanf("%lld %lld %lld", &n, &king_x, &king_y) != 3) return 1;
    for (long long x = 0, y = 0; n-- > 0 && std::scanf(" %c %lld %lld", &kind, &x, &y) == 3;) {
        x -= king_x;
        y -= king_y;
        const int line = 3 * ((x > 0) - (x < 0)) + (y > 0) - (y < 0) + 4;
        const long long steps = std::max(std::abs(x), std::abs(y));
        if ((x != 0 && y != 0 && std::abs(x) != std::abs(y)) || (kinds[line] != 0 && nearest[line] < steps)) continue;
        nearest[line] = steps;
        kinds[line] = kind;
    }
    bool attacked = false;
    for (int line = 0; line < 9; ++line) attacked |= kinds[line] == 'Q' || kinds[line] == (line % 2 == 0 ? 'B' : 'R');
    std::puts(attacked ? "YES" : "NO");
}
