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
      BUNDLE: otau-${{ github.ref_name }}-${{ matrix.name }}
      FEATURES: ${{ startsWith(matrix.name, 'windows') && 'launcher' || 'game' }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95.0 --profile minimal && rustup default 1.95.0
      - if: runner.os == 'Linux'
        run: |
          # shellcheck source=/dev/null
          source scripts/common.sh
          need_game_packages
      - run: cargo install --locked --path . --root "$BUNDLE" --no-track --features "$FEATURES"
      - run: '"$BUNDLE/bin/otau" games'
      - run: cp -r README.md LICENSE assets/fonts/OFL.txt docs "$BUNDLE"
      - if: runner.os == 'Linux'
        run: |
          install -D -m 644 packaging/otau.desktop "$BUNDLE/share/applications/otau.desktop"
          install -D -m 644 web/site/icon-512.png "$BUNDLE/share/icons/hicolor/512x512/apps/otau.png"
      - if: runner.os != 'Windows'
        run: tar -czf "$BUNDLE.tar.gz" "$BUNDLE"
      - if: runner.os == 'Windows'
        run: 7z a "$BUNDLE.zip" "$BUNDLE"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: |
            otau-*.tar.gz
            otau-*.zip

  publish:
    needs: build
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
