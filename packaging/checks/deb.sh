#!/usr/bin/env bash
# Usage: deb.sh [PACKAGE [RELEASE]]
# Installs the .deb in a clean tree of Debian 12 or 13, uses it, upgrades 1.1 and purges.
source "$(dirname "$0")/check.sh"
source "$root/packaging/checks/features.sh"
source "$root/packaging/checks/upgrade.sh"
source "$root/packaging/checks/tree.sh"
package=${1:-$dist/wordhall_${version}_$(dpkg --print-architecture).deb}

# install_package FILE
install_package() {
    cp "$1" "$tree/tmp/game.deb"
    tree_install --reinstall --allow-downgrades /tmp/game.deb
}

find_old_installer "wordhall_1.1.0_$(dpkg --print-architecture).deb"
make_tree "${2:-12}"
use_programs /usr/bin
start_display
step "Installing ${package##*/}"
install_package "$package"
expect_languages "${wordhall_cli[@]}"

step "Playing a word"
echo house >"$tree/tmp/words.txt"
open_game "${wordhall[@]}" --game hangman --words /tmp/words.txt
play_word house h o u s e
expect_score 360 "${wordhall_cli[@]}"
close_game

expect_features

step "Reinstalling"
install_package "$package"
expect_score 360 "${wordhall_cli[@]}"

expect_release_1_0_data
upgrade_class "$package" install_package

step "Purging"
"${tree_root[@]}" apt-get -qq purge -y wordhall >/dev/null
left=$(find "$tree"/{etc,usr,var} -ipath "$tree/*wordhall*")
[[ -z $left ]] || fail "The purge left: $left"
[[ -s $data_folder/scores.json ]] || fail "The purge took the scores."
passed
