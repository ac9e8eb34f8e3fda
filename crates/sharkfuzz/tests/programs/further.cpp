// Baby Shark, with twelve mistakes that the catalogue does not hold. With None it is right.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>

enum class Mistake {
    None,
    TripInSignedByte,         // A trip is kept in a signed byte, so 128 steps or more go negative.
    TieKeyBaseTen,            // Ties go by row * 10 + column, which is too little for a wide grid.
    GuardOnTotalTime,         // A guard against endless loops ends the hunt at 1000 seconds.
    ManhattanFromSizeFive,    // Trips are timed as if nothing blocked from size 5 on, not from 6.
    WallsOpenOneMealLate,     // The first search after growing is still blocked as at the old size.
    NeighbourDownBeforeRight, // A shortcut for adjacent fish looks up, left, down, then right.
    StartClearedLate,         // The starting 9 is cleared only after the second meal.
    LoneFishByManhattan,      // The trip to the only fish of size 1 is timed as if nothing blocked.
    FourCandidatesOnly,       // There is room for four equally near fish, one for each direction.
    FishCountInAByte,         // The count of fish left, which ends the hunt at 0, wraps at 256.
    LevelOfThirtyTwo,         // A level of the search has room for 32 cells, and drops the rest.
    PreyListedLate,           // Edible fish are listed again only when the list is out of reach.
};
constexpr Mistake MISTAKE = Mistake::None;

constexpr bool makes(Mistake mistake) { return MISTAKE == mistake; }

struct Cell {
    int row, column;
};

struct Nearest {
    int steps;
    std::vector<Cell> fish;
};

using Grid = std::vector<std::vector<int>>;

// The nearest fish below `size`, in the order met, by way of cells that hold at most `passable`.
Nearest search(const Grid& grid, Cell shark, int size, int passable) {
    constexpr Cell WAYS[] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
    const int n = static_cast<int>(grid.size());
    Grid seen(n, std::vector<int>(n, 0));
    seen[shark.row][shark.column] = 1;
    std::vector<Cell> level{shark};
    for (int steps = 1; !level.empty(); ++steps) {
        std::vector<Cell> next, fish;
        for (Cell from : level) {
            for (Cell way : WAYS) {
                const int row = from.row + way.row, column = from.column + way.column;
                if (row < 0 || row >= n || column < 0 || column >= n) continue;
                const int value = grid[row][column];
                if (seen[row][column] || value > passable) continue;
                if (makes(Mistake::LevelOfThirtyTwo) && next.size() == 32) continue;
                seen[row][column] = 1;
                next.push_back({row, column});
                if (value > 0 && value < size) fish.push_back({row, column});
            }
        }
        if (!fish.empty()) return {steps, fish};
        level.swap(next);
    }
    return {0, {}};
}

Cell choose(Nearest nearest) {
    std::vector<Cell>& fish = nearest.fish;
    if (makes(Mistake::NeighbourDownBeforeRight) && nearest.steps == 1) return fish.front();
    if (makes(Mistake::FourCandidatesOnly) && fish.size() > 4) fish.resize(4);
    constexpr int BASE = makes(Mistake::TieKeyBaseTen) ? 10 : 20;
    return *std::min_element(fish.begin(), fish.end(), [](Cell a, Cell b) {
        return a.row * BASE + a.column < b.row * BASE + b.column;
    });
}

int fish_below(const Grid& grid, int size) {
    int count = 0;
    for (const auto& row : grid) {
        for (int value : row) count += value > 0 && value < size;
    }
    return count;
}

int hunt(Grid grid, const Cell start) {
    if (!makes(Mistake::StartClearedLate)) grid[start.row][start.column] = 0;
    Cell shark = start;
    int size = 2, passable = 2, listed = 2, eaten = 0, seconds = 0;
    int fish_count = fish_below(grid, 7);
    if (makes(Mistake::FishCountInAByte)) fish_count %= 256;
    for (int meal = 1; meal <= fish_count; ++meal) {
        if (makes(Mistake::GuardOnTotalTime) && seconds >= 1000) break;
        if (!makes(Mistake::PreyListedLate) || search(grid, shark, listed, size).fish.empty()) listed = size;
        const Nearest nearest = search(grid, shark, listed, passable);
        if (nearest.fish.empty()) break;
        const Cell prey = choose(nearest);

        int trip = nearest.steps;
        if (makes(Mistake::TripInSignedByte) && trip >= 128) trip -= 256;
        const bool lone = meal == 1 && fish_below(grid, size) == 1;
        if ((makes(Mistake::ManhattanFromSizeFive) && size >= 5) ||
            (makes(Mistake::LoneFishByManhattan) && lone)) {
            trip = std::abs(prey.row - shark.row) + std::abs(prey.column - shark.column);
        }
        seconds += trip;
        shark = prey;
        grid[prey.row][prey.column] = 0;
        if (makes(Mistake::StartClearedLate) && meal == 2) grid[start.row][start.column] = 0;

        const int old_size = size;
        if (++eaten == size) {
            ++size;
            eaten = 0;
        }
        passable = makes(Mistake::WallsOpenOneMealLate) ? old_size : size;
    }
    return seconds;
}

int main() {
    int n = 0;
    std::cin >> n;
    Grid grid(n, std::vector<int>(n, 0));
    Cell start{0, 0};
    for (int row = 0; row < n; ++row) {
        for (int column = 0; column < n; ++column) {
            std::cin >> grid[row][column];
            if (grid[row][column] == 9) start = {row, column};
        }
    }
    std::cout << hunt(grid, start) << '\n';
}
