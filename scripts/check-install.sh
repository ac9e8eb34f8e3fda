#!/usr/bin/env bash
# Proves that sharkfuzz installs from a checkout, from a git URL and from its packages, and that
# each result does the main job from an empty folder once its source is gone. It uses the last
# commit. The builds use the dev profile, to share the dependencies that the tests have built.
set -euo pipefail
cd "$(dirname "$0")/.."
programs=$PWD/crates/sharkfuzz/tests/programs
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}
desk=$(mktemp -d)
trap 'rm -rf "$desk"' EXIT
git clone --quiet . "$desk/checkout"
cd "$desk/checkout"

# Only these are compiled each time, and it is of no interest here how fast they are.
quick=() own=()
for crate in sharkfuzz sharkfuzz-{engine,exec,shark}; do
    own+=(--package "$crate")
    quick+=(--config "profile.dev.package.$crate.opt-level=0" --config "profile.dev.package.$crate.debug=0")
done
install() { cargo install --quiet --locked --debug "${quick[@]}" "$@"; }

install --root "$desk/path" --path crates/sharkfuzz
# Cargo would take what it has just built to be fresh for the git source too.
cargo clean --quiet "${own[@]}"
install --root "$desk/git" --git "file://$PWD" sharkfuzz

# Cargo's own verification would compile every dependency again for each crate. Instead the archives
# take the place of the sources, so that nothing else is there to build from.
cargo package --quiet --locked --workspace --no-verify
cargo clean --quiet "${own[@]}"
git ls-files -z -- . ':!Cargo.*' | xargs -0 rm
rm -r crates/*
echo '[patch.crates-io]' >>Cargo.toml
for crate in sharkfuzz sharkfuzz-{engine,exec,shark}; do
    mkdir "crates/$crate"
    tar -xmf "$CARGO_TARGET_DIR/package/$crate"-[0-9]*.crate -C "crates/$crate" --strip-components 1
    [[ $crate == sharkfuzz ]] || echo "$crate.path = 'crates/$crate'" >>Cargo.toml
done
install --root "$desk/package" --path crates/sharkfuzz
rm -rf "$desk/checkout" "$CARGO_TARGET_DIR/package"

for route in path git package; do
    mkdir "$desk/$route/empty"
    cd "$desk/$route/empty"
    export SHARKFUZZ_CACHE=$desk/$route/cache
    status=0
    ../bin/sharkfuzz check "$programs"/{minus_one.py,right.cpp,right.java} --cases 1 --report page.html >found || status=$?
    [[ $status -eq 1 && $(grep -c '^AC ' found) -eq 2 ]]
    grep -q '^Mistake  *unreachable-minus-one' found
    grep -q 'unreachable-minus-one' page.html
    echo "installed by $route: the main job works"
done
