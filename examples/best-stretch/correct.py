"""Slow and plainly right: tries every stretch."""

from itertools import accumulate

n = int(input())
values = [int(word) for word in input().split()]
print(max(max(accumulate(values[start:])) for start in range(n)))
