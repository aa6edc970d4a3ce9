#!/usr/bin/env bash
# Usage: newest-qt.sh [CTEST_ARGUMENT...]
# Builds the source and the tests on conda-forge's newest Qt, with every warning an error, and runs
# the tests. Qt and the build stay in the cache; delete conda-qt there to take a newer Qt.
source "$(dirname "$0")/check.sh"
qt=$cache/conda-qt/prefix
build=$cache/conda-qt/build-$(cksum <<<"$root" | cut -d' ' -f1)

command -v micromamba >/dev/null || fail "This check needs micromamba."
need "${build_packages[@]}" kdeedu-kvtml-data
[[ -d $qt/lib/cmake/Qt6 ]] ||
    micromamba create --yes --quiet --prefix "$qt" --override-channels -c conda-forge qt6-main

step "Building on Qt $("$qt/bin/qmake6" -query QT_VERSION)"
# This Qt needs the C++ runtime that comes with it, which is newer than the system's.
configure "$build" -DCMAKE_PREFIX_PATH="$qt" \
    -DCMAKE_EXE_LINKER_FLAGS="-L$qt/lib -Wl,-rpath,$qt/lib" \
    -DWORDHALL_TESTS=ON -DCMAKE_CXX_FLAGS=-Werror -DCMAKE_CXX_FLAGS_RELEASE=-O0
cmake --build "$build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" -- -k 0

# conda-forge's Qt has no bridge to AT-SPI, which the desktop test plays through.
step "Testing"
ctest --parallel "$(nproc)" --output-on-failure --no-tests=error --test-dir "$build" \
    --exclude-regex '^desktop/' "$@"
passed
