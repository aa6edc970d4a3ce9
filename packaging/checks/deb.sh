#!/usr/bin/env bash
# Usage: deb.sh [PACKAGE [RELEASE]]
# Installs the .deb in a clean tree of Debian 12 or 13, uses it, upgrades 1.0 and purges.
source "$(dirname "$0")/check.sh"
source "$root/packaging/checks/features.sh"
source "$root/packaging/checks/upgrade.sh"
source "$root/packaging/checks/tree.sh"
package=${1:-$dist/wordhall_${version}_$(dpkg --print-architecture).deb}

release_1_installer "wordhall_1.0.0_$(dpkg --print-architecture).deb" linux/build-deb.sh
make_tree "${2:-12}"
use_programs /usr/bin
start_display
step "Installing ${package##*/}"
cp "$package" "$tree/tmp/game.deb"
tree_install /tmp/game.deb
expect_languages "${wordhall_cli[@]}"

step "Playing a word"
echo house >"$tree/tmp/words.txt"
open_game "${wordhall[@]}" --game hangman --words /tmp/words.txt
play_word house h o u s e
expect_score 360 "${wordhall_cli[@]}"
close_game

expect_features

step "Reinstalling"
tree_install --reinstall /tmp/game.deb
expect_score 360 "${wordhall_cli[@]}"

step "Upgrading from 1.0"
forget_player_data
cp "$release_1" "$tree/tmp/old.deb"
tree_install --allow-downgrades /tmp/old.deb
make_release_1_data
tree_install /tmp/game.deb
expect_release_1_data

step "Purging"
"${tree_root[@]}" apt-get -qq purge -y wordhall >/dev/null
left=$(find "$tree"/{etc,usr,var} -ipath "$tree/*wordhall*")
[[ -z $left ]] || fail "The purge left: $left"
[[ -s $tree/home/player/.local/share/wordhall/scores.json ]] || fail "The purge took the scores."
passed
