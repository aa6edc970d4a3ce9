#!/usr/bin/env bash
# Usage: windows.sh [INSTALLER [LINUX_WORDHALL_CLI]]. Installs, plays and upgrades under Wine.
source "$(dirname "$0")/check.sh"
source "$root/packaging/checks/features.sh"
source "$root/packaging/checks/upgrade.sh"
installer=$(realpath "${1:-$dist/wordhall-$version-windows-x64.exe}")
linux_cli=$(realpath "${2:-$root/build-package/bin/wordhall-cli}")
uninstall_key='Software\Microsoft\Windows\CurrentVersion\Uninstall\Wordhall'
# Windows' code for this is 740, and a shell sees only the low byte.
needs_elevation=$((740 % 256))

# The overrides stop Wine from fetching Mono and Gecko and from writing to the host's menu.
export WINEPREFIX=$work/wine WINEARCH=win64 WINEDEBUG=-all
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
files=$WINEPREFIX/drive_c
files_seen=C:\\
roaming=$files/users/$(id -un)/AppData/Roaming
local_data=$files/users/$(id -un)/AppData/Local
data_folder=$roaming/wordhall
settings_folder=$data_folder
owner=$EUID
shortcut='Microsoft/Windows/Start Menu/Programs/Wordhall.lnk'
wordhall_cli=(cli)

cli() {
    wine "$folder/wordhall-cli.exe" "$@" | tr -d '\r'
}

# build_helper NAME OUTPUT [COMPILER_ARGUMENT...]
build_helper() {
    x86_64-w64-mingw32-gcc-posix -Wall -Werror "$root/packaging/checks/wine/$1.c" -o "${@:2}"
}

# expect_exit CODE PROGRAM [ARGUMENT...]
expect_exit() {
    local code=0
    wine "${@:2}" || code=$?
    ((code == $1)) || fail "Expected exit code $1, not $code, from: ${*:2}"
}

# Prints the shortcuts, uninstall entries and file types that exist.
registrations() {
    local hive
    find "$files" -name Wordhall.lnk
    for hive in HKCU HKLM; do
        if wine reg query "$hive\\$uninstall_key" &>/dev/null; then echo "$hive entry"; fi
        if wine reg query "$hive\\Software\\Classes\\.wordhall" &>/dev/null; then
            echo "$hive type"
        fi
    done
}

expect_not_installed() {
    [[ -z $(registrations) ]] || fail "Left behind: $(registrations)"
    [[ -z $(find "$files" -name 'wordhall*.exe') ]] || fail "A program is left behind."
}

# expect_installed HIVE VERSION: there and nowhere else. The steps that follow use its programs.
expect_installed() {
    local menu=$roaming
    folder=$local_data/Programs/Wordhall
    [[ $1 == HKCU ]] || menu=$files/ProgramData folder="$files/Program Files/Wordhall"
    wordhall=(wine "$folder/wordhall.exe")
    diff <(printf '%s\n' "$menu/$shortcut" "$1 entry" "$1 type") <(registrations) ||
        fail "Expected one install, in $1."
    [[ $(find "$files" -name wordhall.exe) == "$folder/wordhall.exe" ]] ||
        fail "Expected one program, in $folder."
    expect_output "$2" wine reg query "$1\\$uninstall_key" /v DisplayVersion
}

is_unregistered() {
    [[ -z $(registrations) ]]
}

# The uninstaller returns at once, and goes on in a copy of itself.
uninstall() {
    wine "$folder/uninstall.exe" /S
    eventually "the program to go" test ! -e "$folder"
    eventually "the shortcut and entries to go" is_unregistered
    [[ -s $data_folder/scores.json ]] || fail "The uninstaller took the scores."
}

same_as_linux() {
    diff <(cli "$@" </dev/null) <(WORDHALL_HOME=$work/linux "$linux_cli" "$@" </dev/null) ||
        fail "Windows and Linux differ on: $*"
}

check_failed_installs() {
    step "Installs that must fail"
    touch file
    expect_exit 2 "$installer" /S '/D=C:\file\Wordhall'
    expect_exit 2 "$installer" /S /AllUsers '/D=Q:\Wordhall'
    expect_exit "$needs_elevation" as-pupil.exe 'C:\setup.exe /S /AllUsers'
    # A folder in the place of a file stops the copying part of the way through.
    mkdir -p blocked/plugins/platforms/qwindows.dll
    expect_exit 2 "$installer" /S '/D=C:\blocked'
    [[ -z $(find blocked -type f) ]] || fail "A failed install left files."
    expect_not_installed
}

check_own_install() {
    local file
    step "Installing for one user, who is no administrator"
    wine as-pupil.exe 'C:\setup.exe /S /CurrentUser'
    expect_installed HKCU "$version"
    expect_output '(GUI) x86-64' file --brief "$installer"
    expect_output '(GUI) x86-64' file --brief "$folder/wordhall.exe"
    expect_output '(console) x86-64' file --brief "$folder/wordhall-cli.exe"
    for file in "$folder"/licences/{wordhall.txt,qt/LGPL-3.0-only.txt} \
        "$folder"/licences/{gumbo-decoder.txt,libraries/libgumbo-dev.txt,common-licenses/Apache-2.0}; do
        [[ -s $file ]] || fail "The installer did not write $file."
    done
    echo "It installs $(du -sb "$folder" | cut -f1) bytes"
    expect_output wordhall.exe wine reg query 'HKCU\Software\Classes\Wordhall.Pack' /s
    expect_languages cli

    step "Playing a word"
    echo house >words.txt
    open_game "${wordhall[@]}" --game hangman --words 'C:\words.txt'
    play_word house h o u s e
    expect_score 360 cli
    expect_exit 2 "$installer" /S
    close_game
    expect_installed HKCU "$version"
}

check_same_as_linux() {
    local seed list='Wörter 単語/список.txt'
    step "Comparing with Linux"
    for seed in 1 7 18446744073709551615; do
        same_as_linux tiles --players Ann,Zoë,Łucja --games 3 --seed "$seed"
    done
    same_as_linux moves 'AEINRS?' --position 15/15/15/15/15/15/15/5HOUSE5/15/15/15/15/15/15/15
    mkdir "${list%/*}"
    printf 'größe\nübung\n' >"$list"
    expect_output größe cli words --language de --words "$list"
    same_as_linux words --language de --words "$list"
    # script gives the program a console, which it writes to in another way than to a pipe.
    expect_output größe script -qec "wine '$folder/wordhall-cli.exe' solve GRÖSSE --language de" \
        /dev/null </dev/null
}

check_stand_in_voice() {
    local class
    step "Spelling with a stand-in voice"
    build_helper voice voice.dll -shared -lole32 -lsapi
    # SpVoice and SpObjectTokenCategory
    for class in 96749377-3391-11D2-9EE3-00C04F797396 A910187F-0C7A-45AC-92CC-59EDAFB77B53; do
        wine reg add "HKCR\\CLSID\\{$class}\\InprocServer32" /ve /d 'C:\voice.dll' /f >/dev/null
    done
    open_spelling spoken
    eventually "the word to be spoken" grep -qs necessary spoken.txt
    spell_the_word spoken
}

check_stand_in_reader() {
    step "Playing to a stand-in screen reader"
    build_helper reader windows/system32/uiautomationcore.dll -shared
    local -x WINEDLLOVERRIDES="$WINEDLLOVERRIDES;uiautomationcore=n"
    echo garden >reader.txt
    open_game "${wordhall[@]}" --game hangman --words 'C:\reader.txt'
    wine rundll32 uiautomationcore.dll,Attend
    xdotool key g
    eventually "the move to be read out" grep -qs 'G fills 1 place' read.txt
    close_game
    cat read.txt
}

check_shared_install() {
    step "Changing to an install for all users"
    wine "$installer" /S /AllUsers
    expect_installed HKLM "$version"
    expect_score 360 cli
    # With no switch, it stays for all users.
    expect_exit "$needs_elevation" as-pupil.exe 'C:\setup.exe /S'
    expect_exit "$needs_elevation" as-pupil.exe \
        '"C:\Program Files\Wordhall\uninstall.exe" /S _?=C:\Program Files\Wordhall'
    wine "$installer" /S
    expect_installed HKLM "$version"
    uninstall
}

# install_silently INSTALLER
install_silently() {
    wine "$1" /S
}

check_upgrade() {
    install_silently "$installer"
    expect_installed HKCU "$version"
    # Release 1.0 kept its settings where they did not roam.
    settings_folder=$local_data/wordhall expect_release_1_0_data
    grep -q theme=dark "$data_folder/settings.ini" || fail "The settings do not roam."
    [[ ! -e $local_data/wordhall/settings.ini ]] || fail "The local settings are left."

    upgrade_class "$installer" install_silently
    expect_installed HKCU "$version"
    step "An upgrade that must fail"
    expect_exit 2 "$installer" /S '/D=C:\blocked'
    expect_installed HKCU "$version"
    uninstall
}

need wine wine64 file gcc-mingw-w64-x86-64-posix
find_old_installer wordhall-1.1.0-windows-x64.exe
start_display
# This ends only the programs of the prefix above.
trap 'wineserver --kill || true; clean_up' EXIT
mkdir "$WINEPREFIX"
# Otherwise Wine shuts down and starts again between commands.
wineserver --persistent
wine wineboot --init
wine winecfg -v win10
cd "$files"
cp "$installer" setup.exe
build_helper as-pupil as-pupil.exe

check_failed_installs
check_own_install
expect_spreadsheet
expect_web_page
expect_board_move
expect_lesson
expect_pdf_sheet
expect_spelling_without_voice
check_stand_in_voice
check_stand_in_reader
check_same_as_linux
check_shared_install
check_upgrade
passed
