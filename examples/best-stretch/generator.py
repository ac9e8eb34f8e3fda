"""Prints one case for the seed in its first argument."""

import random
import sys

random.seed(int(sys.argv[1]))
n = random.randint(5, 40)
highest = random.randint(-500, 1000)
print(n)
print(*(random.randint(-1000, highest) for _ in range(n)))
