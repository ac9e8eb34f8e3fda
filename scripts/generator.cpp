// The generator that `stressed` needs in benchmark.py: a uniform grid of N 2 to 6 for a seed.
#include <cstdio>
#include <cstdlib>

int main(int, char **argv) {
    std::srand(static_cast<unsigned>(std::strtoull(argv[1], nullptr, 10)));
    const int n = 2 + std::rand() % 5, shark = std::rand() % (n * n);
    std::printf("%d\n", n);
    for (int cell = 0; cell < n * n; cell++) {
        std::printf("%d%c", cell == shark ? 9 : std::rand() % 7, cell % n == n - 1 ? '\n' : ' ');
    }
}
