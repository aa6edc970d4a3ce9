#!/usr/bin/env bash
# Usage: portable.sh [ARCHIVE]. Plays the portable archive, without root, in a tree with no Qt.
source "$(dirname "$0")/check.sh"
source "$root/packaging/checks/features.sh"
source "$root/packaging/checks/upgrade.sh"
source "$root/packaging/checks/tree.sh"
archive=${1:-$dist/wordhall-$version-linux-$(uname -m).tar.gz}
folder="/home/player/My Games"
data=$tree/home/player/.local/share

# Replaces the folder with this archive's contents.
unpack() {
    "${tree_player[@]}" rm -rf "$folder"
    "${tree_player[@]}" mkdir "$folder"
    "${tree_player[@]}" tar -C "$folder" --strip-components=1 -xzf - <"$1"
}

need weston desktop-file-utils
find_old_installer "wordhall-1.1.0-linux-$(uname -m).tar.gz"
make_tree 12
use_programs "$folder"
start_display
# Keyboard and font settings and expat, which every desktop has.
tree_install xkb-data libx11-data fontconfig-config libexpat1
[[ -z $(find "$tree/usr" -name 'libQt*') ]] || fail "The tree has Qt."
unpack "$archive"
echo "It unpacks to $(du -sb "$tree$folder" | cut -f1) bytes"
[[ -s $tree$folder/share/wordhall/licences/gumbo.txt ]] || fail "Gumbo has no notice."
expect_languages "${wordhall_cli[@]}"

step "Playing a word from the menu entry's command"
"${tree_player[@]}" "$folder/add-to-menu.sh"
desktop-file-validate "$data/applications/$app_id.desktop"
[[ -s $data/icons/hicolor/48x48/apps/$app_id.png ]] || fail "The menu entry has no icon."
launch=$(sed -n 's/^Exec=\(.*\) %f$/\1/p' "$data/applications/$app_id.desktop")
echo house >"$tree/tmp/words.txt"
open_game "${tree_player[@]}" sh -c "exec $launch --game hangman --words /tmp/words.txt"
play_word house h o u s e
expect_score 360 "${wordhall_cli[@]}"
close_game

# Ñ is a letter of its own in Spanish, so a lost dead key leaves the word unsolved.
step "Typing Ñ with a dead key"
echo '{"format": "wordhall-pack", "version": 1, "language": "es", "entries": [{"word": "añil"}]}' \
    >"$tree/tmp/es.wordhall"
setxkbmap us -variant intl
open_game "${tree_player[@]}" WORDHALL_HOME=/tmp/spanish "$folder/wordhall" --words /tmp/es.wordhall
play_word dead-key a dead_tilde n i l
expect_score 350 "${tree_player[@]}" WORDHALL_HOME=/tmp/spanish "$folder/wordhall-cli"
close_game

step "Starting on Wayland"
install -d -m 700 -o "$player" "$tree/tmp/wayland"
XDG_RUNTIME_DIR=$tree/tmp/wayland weston --backend=headless-backend.so --shell=kiosk-shell.so \
    --socket=check --no-config >"$work/weston.log" 2>&1 &
eventually "the compositor" test -S "$tree/tmp/wayland/check"
chown "$player" "$tree/tmp/wayland/check"
"${tree_player[@]}" XDG_RUNTIME_DIR=/tmp/wayland WAYLAND_DISPLAY=check QT_QPA_PLATFORM=wayland \
    WAYLAND_DEBUG=1 "$folder/wordhall" 2>"$work/wayland.log" &
game=$!
eventually "the app id" grep -qF "set_app_id(\"$app_id\")" "$work/wayland.log"
eventually "a painted frame" grep -q 'attach(wl_buffer' "$work/wayland.log"
close_game

expect_features
expect_release_1_0_data
upgrade_class "$archive" unpack

step "Removing"
"${tree_player[@]}" "$folder/add-to-menu.sh" --remove
"${tree_player[@]}" rm -r "$folder"
[[ -z $(find "$data" -name "$app_id*") ]] || fail "The menu entry or its icons are left."
[[ -s $data_folder/scores.json ]] || fail "The scores are gone."
passed
