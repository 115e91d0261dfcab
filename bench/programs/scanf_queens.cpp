#include <algorithm>
#include <cstdio>
#include <cstdlib>

int main() {
    int n = 0, k = 0, row = 0, column = 0, rays[3][3] = {}, total = 0;
    if (std::scanf("%d %d %d %d", &n, &k, &row, &column) != 4) return 1;
    for (int i = 0; i < 9; ++i)
        rays[i / 3][i % 3] = std::min(i / 3 == 1   ? n
                                      : i / 3 == 0 ? row - 1
                                                   : n - row,
                                      i % 3 == 1   ? n
                                      : i % 3 == 0 ? column - 1
                                                   : n - column);
    rays[1][1] = 0;
    for (int r = 0, c = 0; k-- > 0 && std::scanf("%d %d", &r, &c) == 2;) {
        r -= row;
        c -= column;
        int& ray = rays[(r > 0) - (r < 0) + 1][(c > 0) - (c < 0) + 1];
        if (r == 0 || c == 0 || std::abs(r) == std::abs(c)) ray = std::min(ray, std::max(std::abs(r), std::abs(c)) - 1);
    }
    for (int i = 0; i < 9; ++i) total += rays[i / 3][i % 3];
    std::printf("%d\n", total);
}
