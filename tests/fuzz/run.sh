#!/bin/sh
# Builds the libFuzzer targets with ASan and UBSan, and runs them one after another.
#
#   tests/fuzz/run.sh [SECONDS] [TARGET...]     default: 600 seconds for every target
#
# TARGET is the NAME of a NAME_fuzzer.cpp. FUZZ_CXX chooses the compiler, and FUZZ_BUILD the folder
# for the build, the growing corpora and any failing input.
set -eu

here=$(cd "$(dirname "$0")" && pwd)
root=$(cd "$here/../.." && pwd)
build=${FUZZ_BUILD:-$root/build-fuzz}
compiler=${FUZZ_CXX:-$(command -v clang++-14 || echo clang++)}
export LSAN_OPTIONS="suppressions='$root/tests/intended_leaks.txt':print_suppressions=0"

seconds=600
case ${1:-} in
[0-9]*)
    seconds=$1
    shift
    ;;
esac
if [ $# -eq 0 ]; then
    for source in "$here"/*_fuzzer.cpp; do
        set -- "$@" "$(basename "$source" _fuzzer.cpp)"
    done
fi

cmake -S "$root" -B "$build" -DCMAKE_CXX_COMPILER="$compiler" -DWORDHALL_FUZZ=ON
for target; do
    cmake --build "$build" --target "${target}_fuzzer"
done

for target; do
    corpus=$build/corpus/$target
    mkdir -p "$corpus"
    if [ -d "$here/seeds/$target" ]; then
        cp "$here/seeds/$target"/* "$corpus"
    fi
    case $target in
    classroom) cp "$root"/tests/fixtures/classroom/*.wordhall-results "$corpus" ;;
    lists) cp "$root"/tests/fixtures/formats/*.* "$corpus" ;;
    pickle) cp "$root"/tests/fixtures/formats/pickles/*.dat "$corpus" ;;
    esac
    "$build/tests/${target}_fuzzer" "$corpus" -max_total_time="$seconds" -max_len=2048 \
        -timeout=10 -print_final_stats=1 -artifact_prefix="$build/$target-"
done
