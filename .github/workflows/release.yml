name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu on offer, so that the program needs no newer C library than most systems have.
          # GitHub retires it on 17 April 2027.
          - { runner: ubuntu-22.04, name: linux-x86_64 }
          - { runner: macos-26, name: macos-arm64 }
          - { runner: windows-2022, name: windows-x86_64 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    env:
      FEATURES: ${{ startsWith(matrix.name, 'windows') && 'launcher' || 'game' }}
      CARGO_PROFILE_RELEASE_STRIP: symbols
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - if: runner.os == 'Linux'
        run: |
          # shellcheck source=/dev/null
          source scripts/common.sh
          need_game_packages
      - run: cargo build --locked --release --bins --features "$FEATURES"
      - run: target/release/otau games
      - run: scripts/package ${{ matrix.name }} target/release archives
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: archives

  server:
    runs-on: ubuntu-22.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - run: web/build
      - run: cargo build --locked --release --no-default-features --features server --bin otau
      - run: scripts/package server-linux-x86_64 target/release archives
      - uses: actions/upload-artifact@v7
        with:
          name: server
          path: archives

  publish:
    needs: [build, server]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes otau-*
        env:
          GH_TOKEN: ${{ github.token }}
