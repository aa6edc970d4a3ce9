name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

env:
  # Before 6.9.2, Qt links the AGL framework, which Xcode 26 no longer has.
  STOCK_QT: 6.9.3

jobs:
  # Debian 12 is the oldest supported system, so what is built there runs on newer ones.
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v7
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: grep -F "project(Wordhall VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
      - run: bash .ci/run
      - run: packaging/linux/build-portable.sh build
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: dist/wordhall*
          if-no-files-found: error

  windows:
    runs-on: ubuntu-latest
    container: debian:12
    env:
      WORDHALL_CACHE: /var/cache/wordhall
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v6
        with:
          path: /var/cache/wordhall
          key: qt-mingw-${{ hashFiles('packaging/windows/build-qt.sh', 'packaging/windows/mingw-toolchain.cmake') }}
      - run: packaging/windows/build-installer.sh
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: dist/wordhall*
          if-no-files-found: error

  # This recipe is untried, so a release does not depend on it.
  macos:
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/checkout@v7
        with:
          repository: qt/qtbase
          ref: v${{ env.STOCK_QT }}
          path: qtbase-source
      - uses: actions/checkout@v7
        with:
          repository: madler/zlib
          ref: v1.3.1
          path: zlib-source
      - uses: actions/checkout@v7
        with:
          repository: google/gumbo-parser
          ref: v0.10.1
          path: gumbo-source
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.STOCK_QT }}
          modules: qtspeech qtmultimedia
      - run: command -v ninja || brew install ninja
      - run: packaging/macos/build-dmg.sh "$QT_ROOT_DIR" qtbase-source zlib-source gumbo-source
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: dist/wordhall*
          if-no-files-found: error

  # Nothing from this job is shipped. It shows whether Visual C++ and a stock Qt can build the game.
  stock-qt:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v7
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.STOCK_QT }}
      - uses: actions/checkout@v7
        with:
          repository: madler/zlib
          ref: v1.3.1
          path: zlib-source
      - uses: actions/checkout@v7
        with:
          repository: google/gumbo-parser
          ref: v0.10.1
          path: gumbo-source
      - run: cmake -S . -B build -DWORDHALL_TESTS=OFF -DWORDHALL_ZLIB_SOURCE=zlib-source
          -DWORDHALL_GUMBO_SOURCE=gumbo-source
      - run: cmake --build build --config Release

  publish:
    # It waits for macOS, and takes whatever that job made.
    if: >-
      !cancelled() && github.ref_type == 'tag'
      && needs.linux.result == 'success' && needs.windows.result == 'success'
    needs: [linux, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum wordhall* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes wordhall* SHA256SUMS
