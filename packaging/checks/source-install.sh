#!/usr/bin/env bash
# Clones the committed source, installs it to a prefix, deletes the clone and plays a word.
source "$(dirname "$0")/check.sh"
clone=$work/clone
prefix="$work/a prefix"

need git "${build_packages[@]}"
step "Building a fresh clone"
git clone --quiet "file://$root" "$clone"
# With the same folder name, ccache can reuse what the package build compiled.
cmake -S "$clone" -B "$clone/build-package" -G Ninja -DWORDHALL_TESTS=OFF
CCACHE_BASEDIR=$clone compile "$clone/build-package"
cmake --install "$clone/build-package" --prefix "$prefix"
rm -rf "$clone"

step "Playing a word with the clone deleted"
export WORDHALL_HOME=$work/home
expect_languages "$prefix/bin/wordhall-cli"
start_display
echo house >"$work/words.txt"
open_game "$prefix/bin/wordhall" --game hangman --words "$work/words.txt"
play_word house h o u s e
expect_score 360 "$prefix/bin/wordhall-cli"
close_game
passed
