"""Wrong: the -1 of a fish out of reach wins as the shortest distance."""

n = int(input())
sea = [[int(value) for value in input().split()] for _ in range(n)]
cells = [(r, c) for r in range(n) for c in range(n)]
here = next((r, c) for r, c in cells if sea[r][c] == 9)
size, meals, seconds = 2, 0, 0
while True:
    sea[here[0]][here[1]] = 0
    steps = [[-1] * n for _ in range(n)]
    steps[here[0]][here[1]] = 0
    waiting = [here]
    for r, c in waiting:
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= y < n and 0 <= x < n and steps[y][x] < 0 and sea[y][x] <= size:
                steps[y][x] = steps[r][c] + 1
                waiting.append((y, x))
    edible = [(steps[r][c], (r, c)) for r, c in cells if 0 < sea[r][c] < size]
    if not edible:
        break
    distance, here = min(edible)
    seconds += distance
    meals += 1
    if meals == size:
        size, meals = size + 1, 0
print(seconds)
