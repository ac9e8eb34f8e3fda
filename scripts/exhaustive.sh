#!/usr/bin/env bash
# Runs the four solvers on all 51,883,209 grids of N = 3. Further options go to `check`.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo run --quiet --release -- check --exhaustive --size 3 "$@"
