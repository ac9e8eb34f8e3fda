"""A right solution, written as people write them."""

import sys
from collections import deque


def nearest(sea, start, size):
    steps, waiting, found = {start: 0}, deque([start]), []
    while waiting:
        row, column = cell = waiting.popleft()
        if found and steps[cell] > found[0][0]:
            break
        if 0 < sea[cell] < size:
            found.append((steps[cell], row, column))
        for step in (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column):
            if step in sea and step not in steps and sea[step] <= size:
                steps[step] = steps[cell] + 1
                waiting.append(step)
    return min(found, default=None)


def main():
    n = int(sys.stdin.readline())
    sea = {(r, c): int(v) for r in range(n) for c, v in enumerate(sys.stdin.readline().split())}
    here = max(sea, key=sea.get)
    sea[here] = 0
    size, meals, seconds = 2, 0, 0
    while prey := nearest(sea, here, size):
        here = prey[1:]
        seconds += prey[0]
        sea[here] = 0
        meals += 1
        if meals == size:
            size, meals = size + 1, 0
    print(seconds)


main()
