#!/usr/bin/env bash
# How many cases each of the mistakes outside the catalogue needs: by default, and with
# --no-stored as the median and the worst of nine seeds. "none" means not within 20,000.
set -euo pipefail
cd "$(dirname "$0")/.."

[[ -n ${SHARKFUZZ:-} ]] || cargo build --quiet --release
sharkfuzz=${SHARKFUZZ:-target/release/sharkfuzz}
source=crates/sharkfuzz/tests/programs/further.cpp
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cases_needed() {
    rm -rf "$scratch/saved"
    { "$sharkfuzz" check "$scratch/a.cpp" --cases 20000 --shrink-time 1ms --explain-time 0 \
        --corpus "$scratch/saved" --json "$@" || true; } |
        sed -E 's/.*"verdict":"WA","cases":([0-9]+).*/\1/; s/.*"verdict":"AC".*/none/'
}

printf '%-26s %8s %8s %8s\n' mistake default median worst
sed -nE 's/^    ([A-Z][A-Za-z]+), +\/\/.*/\1/p' "$source" | while read -r name; do
    sed "s/MISTAKE = Mistake::None/MISTAKE = Mistake::$name/" "$source" >"$scratch/a.cpp"
    mapfile -t counts < <(for seed in {1..9}; do cases_needed --no-stored --seed "$seed"; done | sort -V)
    printf '%-26s %8s %8s %8s\n' "$name" "$(cases_needed --seed 1)" "${counts[4]}" "${counts[8]}"
done
