// A right solution, written as people write them.
#include <iostream>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;

int n, sea[20][20];

int main() {
    int row = 0, column = 0, size = 2, meals = 0, seconds = 0;
    cin >> n;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) {
            cin >> sea[r][c];
            if (sea[r][c] == 9) row = r, column = c, sea[r][c] = 0;
        }
    while (true) {
        vector<vector<int>> steps(n, vector<int>(n, -1));
        queue<pair<int, int>> waiting;
        int best = 1000, top = 0, left = 0;
        steps[row][column] = 0;
        waiting.push({row, column});
        while (!waiting.empty()) {
            auto [r, c] = waiting.front();
            waiting.pop();
            int d = steps[r][c];
            if (d > best) break;
            if (sea[r][c] > 0 && sea[r][c] < size && tie(d, r, c) < tie(best, top, left)) best = d, top = r, left = c;
            for (auto [y, x] : {pair{r - 1, c}, {r, c - 1}, {r, c + 1}, {r + 1, c}})
                if (y >= 0 && y < n && x >= 0 && x < n && steps[y][x] < 0 && sea[y][x] <= size) {
                    steps[y][x] = d + 1;
                    waiting.push({y, x});
                }
        }
        if (best == 1000) break;
        row = top, column = left, seconds += best, sea[row][column] = 0;
        if (++meals == size) size++, meals = 0;
    }
    cout << seconds << "\n";
}
