#!/usr/bin/env bash
# Usage: windows.sh [INSTALLER [LINUX_WORDHALL_CLI]]. Installs, plays and uninstalls under Wine.
source "$(dirname "$0")/check.sh"
installer=$(realpath "${1:-$dist/wordhall-$version-windows-x64.exe}")
linux_cli=$(realpath "${2:-$root/build-package/bin/wordhall-cli}")
uninstall_key='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Wordhall'

# The overrides stop Wine from fetching Mono and Gecko and from writing to the host's menu.
export WINEPREFIX=$work/wine WINEARCH=win64 WINEDEBUG=-all
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
user=$WINEPREFIX/drive_c/users/$(id -un)
folder=$user/AppData/Local/Programs/Wordhall
shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Wordhall.lnk"

cli() {
    wine "$folder/wordhall-cli.exe" "$@" | tr -d '\r'
}

# expect_header FILE TEXT
expect_header() {
    expect_output "$2" file --brief "$1"
}

same_as_linux() {
    diff <(cli "$@" </dev/null) <(WORDHALL_HOME=$work/linux "$linux_cli" "$@" </dev/null) ||
        fail "Windows and Linux differ on: $*"
}

need wine wine64 file
start_display
# This ends only the programs of the prefix above.
trap 'wineserver --kill || true; clean_up' EXIT
step "Installing ${installer##*/}"
wine wineboot --init
wine winecfg -v win10
wine "$installer" /S
expect_header "$installer" '(GUI) x86-64'
expect_header "$folder/wordhall.exe" '(GUI) x86-64'
expect_header "$folder/wordhall-cli.exe" '(console) x86-64'
for file in "$shortcut" "$folder"/licences/{wordhall.txt,qt/LGPL-3.0-only.txt}; do
    [[ -s $file ]] || fail "The installer did not write $file."
done
expect_output "$version" wine reg query "$uninstall_key" /v DisplayVersion
expect_output wordhall.exe wine reg query 'HKCU\Software\Classes\Wordhall.Pack' /s
expect_languages cli

step "Playing a word"
cd "$WINEPREFIX/drive_c"
echo house >words.txt
open_game wine "$folder/wordhall.exe" --game hangman --words 'C:\words.txt'
play_word house h o u s e
expect_score 360 cli
wine "$installer" /S && fail "The installer wrote over a running game."
close_game

step "Reinstalling"
wine "$installer" /S
expect_score 360 cli

step "Comparing with Linux"
for seed in 1 7 18446744073709551615; do
    same_as_linux tiles --players Ann,Zoë,Łucja --games 3 --seed "$seed"
done
mkdir 'Wörter 単語'
printf 'größe\nübung\n' >'Wörter 単語/список.txt'
expect_output größe cli words --language de --words 'Wörter 単語/список.txt'
same_as_linux words --language de --words 'Wörter 単語/список.txt'
# script gives the program a console, which it writes to in another way than to a pipe.
expect_output größe script -qec "wine '$folder/wordhall-cli.exe' solve GRÖSSE --language de" \
    /dev/null </dev/null

step "Uninstalling"
wine "$folder/uninstall.exe" /S
eventually "the program to go" test ! -e "$folder"
timeout 60 wineserver --wait
[[ ! -e $shortcut ]] || fail "The shortcut is left."
wine reg query "$uninstall_key" >/dev/null 2>&1 && fail "The uninstall entry is left."
[[ -s $user/AppData/Roaming/wordhall/scores.json ]] || fail "The uninstaller took the scores."
passed
