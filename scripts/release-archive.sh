#!/usr/bin/env bash
# Makes sharkfuzz-VERSION-TARGET.tar.gz, with the binary, completions, the manual and the examples.
# Usage: release-archive.sh [FOLDER]   (default: target). SHARKFUZZ names a binary that is built already.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
out=${1:-$root/target}
if [[ -z ${SHARKFUZZ:-} ]]; then
    cargo build --release --locked --manifest-path "$root/Cargo.toml" --package sharkfuzz
    SHARKFUZZ=${CARGO_TARGET_DIR:-$root/target}/release/sharkfuzz
fi
version=$("$SHARKFUZZ" --version)
name=sharkfuzz-${version#sharkfuzz }-$(rustc --print host-tuple)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

mkdir -p "$stage/$name/completions" "$out"
cp "$SHARKFUZZ" "$stage/$name/sharkfuzz"
cp -R "$root"/{README.md,README.ko.md,LICENSE-APACHE,LICENSE-MIT,docs,examples} "$stage/$name"
for pair in bash:sharkfuzz.bash zsh:_sharkfuzz fish:sharkfuzz.fish; do
    "$SHARKFUZZ" completions "${pair%%:*}" --locale en >"$stage/$name/completions/${pair#*:}"
done
tar -czf "$out/$name.tar.gz" -C "$stage" "$name"
echo "$out/$name.tar.gz"
