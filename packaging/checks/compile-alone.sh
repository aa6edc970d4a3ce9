#!/usr/bin/env bash
# Compiles every source file on its own, since batches hide missing includes.
# Usage: compile-alone.sh [BUILD]. The build folder must have been built with the tests on.
source "$(dirname "$0")/../common.sh"
cd "$root"
build=${1:-build}

# This target sees every layer, and the headers of the forms.
read -ra flags <<<"$(ninja -C "$build" -t commands wordhall_ui | grep -m1 'wordhall_ui\.dir/Unity.*\.o ' |
    grep -oE -- '(-isystem |-I|-D|-std=)[^ ]+' | tr -d '\\"' | grep -v WORDHALL_VERSION | xargs)"
read -ra libraries <<<"$(ninja -C "$build" -t commands wordhall_formats | grep -m1 'wordhall_formats\.dir/Unity.*\.o ' |
    grep -oE -- '(-isystem |-I)[^ ]+' | xargs)"

step "Compiling each file alone"
# Each of the two voices that are left out belongs to another system.
git ls-files -z 'src/*.cpp' ':!*/sapi_voice.cpp' ':!*/qt_voice.cpp' |
    xargs -0 -P "$(nproc)" -n 8 c++ -fsyntax-only -fPIC -DWORDHALL_VERSION='"0"' "${flags[@]}" "${libraries[@]}"
step "Every file compiles alone"
