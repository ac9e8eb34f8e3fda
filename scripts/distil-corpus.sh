#!/usr/bin/env bash
# Rebuilds corpus/ from the known mistakes and the generator. The result is always the same, so
# `git status` shows a change only after one of those has changed.
set -euo pipefail
cd "$(dirname "$0")/.."

fresh=$(mktemp -d)
trap 'rm -rf "$fresh"' EXIT
cargo run --quiet --release -- distil --out "$fresh"
find corpus -type f -delete
cp "$fresh"/* corpus/
