# Tests on real Linux, macOS and Windows, and makes an archive for each. A tag also gets a draft release.
name: Platforms

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { system: macos-latest, target: aarch64-apple-darwin }
          - { system: windows-latest, target: x86_64-pc-windows-gnu }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    env:
      RUSTUP_TOOLCHAIN: 1.95.0-${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: { python-version: '3.12' }
      - uses: actions/setup-node@v4
        with: { node-version: 20 }
      - uses: actions/setup-java@v4
        with: { distribution: temurin, java-version: 17 }
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - name: Test what must hold on every system
        run: cargo test --locked --package sharkfuzz-process --test process -- any_system habits jobs
      - run: scripts/release-archive.sh archives
      - name: Do the main job with the released binary
        run: scripts/main-job.sh "$PWD/target/release/sharkfuzz"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: archives/*

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: { path: archives, merge-multiple: true }
      - run: gh release create "$GITHUB_REF_NAME" archives/* --repo "$GITHUB_REPOSITORY" --draft --verify-tag --notes ''
        env:
          GH_TOKEN: ${{ github.token }}
