#!/usr/bin/env bash
# Usage: deb.sh [PACKAGE]. Installs the .deb in a clean tree, plays a word, reinstalls and purges.
source "$(dirname "$0")/check.sh"
source "$root/packaging/checks/tree.sh"
package=${1:-$dist/wordhall_${version}_$(dpkg --print-architecture).deb}

make_tree
start_display
step "Installing ${package##*/}"
cp "$package" "$tree/tmp/game.deb"
tree_install /tmp/game.deb
expect_languages "${tree_player[@]}" wordhall-cli

step "Playing a word"
echo house >"$tree/tmp/words.txt"
open_game "${tree_player[@]}" wordhall --game hangman --words /tmp/words.txt
play_word house h o u s e
expect_score 360 "${tree_player[@]}" wordhall-cli
close_game

step "Reinstalling"
tree_install --reinstall /tmp/game.deb
expect_score 360 "${tree_player[@]}" wordhall-cli

step "Purging"
"${tree_root[@]}" apt-get -qq purge -y wordhall >/dev/null
left=$(find "$tree"/{etc,usr,var} -ipath "$tree/*wordhall*")
[[ -z $left ]] || fail "The purge left: $left"
[[ -s $tree/home/player/.local/share/wordhall/scores.json ]] || fail "The purge took the scores."
passed
