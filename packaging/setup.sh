#!/usr/bin/env bash
# Installs what is missing on Debian or Ubuntu, builds Wordhall, and then plays or tests it.
source "$(dirname "$0")/common.sh"

test_packages=(xvfb xauth xdotool x11-xkb-utils dbus at-spi2-core python3-pyatspi
    kdeedu-kvtml-data)

usage() {
    cat <<'TEXT'
Usage: packaging/setup.sh play [ARGUMENT...]      build into build/ and open the game
       packaging/setup.sh test [ARGUMENT...]      build into build/ and run ctest
       packaging/setup.sh sanitize [ARGUMENT...]  the same in build-sanitize/, with ASan and UBSan

Arguments go to the game or to ctest. WORDHALL_CMAKE_ARGS holds extra arguments for CMake.
TEXT
}

play() {
    need "${build_packages[@]}" "${sound_packages[@]}" qt6-wayland
    configure "$root/build"
    compile "$root/build" wordhall wordhall-cli
    exec "$root/build/bin/wordhall" "$@"
}

# build_tests FOLDER [CMAKE_ARGUMENT...]
build_tests() {
    need "${build_packages[@]}" "${test_packages[@]}"
    configure "$@" -DWORDHALL_TESTS=ON
    compile "$1"
}

# run_tests FOLDER [CTEST_ARGUMENT...]
run_tests() {
    ctest --parallel "$(nproc)" --output-on-failure --no-tests=error --test-dir "$@"
}

case ${1:-} in
play)
    play "${@:2}"
    ;;
test)
    build_tests "$root/build"
    run_tests "$root/build" "${@:2}"
    ;;
sanitize)
    build_tests "$root/build-sanitize" -DWORDHALL_SANITIZE=ON -DCMAKE_CXX_FLAGS_RELEASE=-O1
    export LSAN_OPTIONS="suppressions='$root/tests/intended_leaks.txt':print_suppressions=0"
    run_tests "$root/build-sanitize" "${@:2}"
    ;;
-h | --help)
    usage
    ;;
*)
    usage >&2
    exit 2
    ;;
esac
