# Puts the stored data of releases 1.0 and 1.1 where they kept it, and looks for it with today's
# programs. Source it after features.sh, whose variables it uses, and set:
#   data_folder, settings_folder   where the installed programs keep these
#   owner                          the user who runs them
# shellcheck shell=bash disable=SC2154,SC2016

stored=$root/tests/fixtures/stored

# find_old_installer FILE: sets $old_installer if WORDHALL_OLD_DIST is a folder of 1.1's installers.
find_old_installer() {
    old_installer=
    [[ -n ${WORDHALL_OLD_DIST:-} ]] || return 0
    old_installer=$(realpath -e "$WORDHALL_OLD_DIST/$1")
}

# place_data FIXTURE: replaces all stored data.
place_data() {
    rm -rf "$data_folder" "$settings_folder"
    install -d -o "$owner" "${data_folder%/*}" "${settings_folder%/*}"
    cp -r "$stored/$1" "$data_folder"
    if [[ $settings_folder != "$data_folder" ]]; then
        mkdir "$settings_folder"
        mv "$data_folder"/settings.ini* "$settings_folder"
    fi
    chown -R "$owner" "$data_folder" "$settings_folder"
}

# expect_kept WHAT FILTER: all that the jq filter finds in the old backup $before is in today's too.
expect_kept() {
    local old lost
    old=$(jq --compact-output "[$2]" "$before")
    [[ $old != '[]' ]] || fail "${before##*/} holds no $1."
    lost=$(jq --compact-output --argjson old "$old" "\$old - [$2]" "$files/after.json")
    [[ $lost == '[]' ]] || fail "The upgrade lost $1: $lost"
    echo "Found all $(jq length <<<"$old") $1"
}

# expect_all_kept BACKUP
expect_all_kept() {
    before=$stored/$1
    back_up after
    expect_kept scores '.scores.tables[] | .game as $game | .entries[] | [$game, .score, .time]'
    expect_kept results '.progress.events[] | [.game, .won, .score, .time, .secret.word]'
    expect_kept "pack entries" '.packs.packs[] | .title as $title | .entries[] | [$title, .word, .clue]'
    expect_kept "drawn words" '.decks.decks[][]'
    expect_kept "saved games" '.saves | .. | objects | select(.state and .id) | .resultId // .id'
}

expect_release_1_0_data() {
    step "Finding the data of release 1.0"
    place_data release-1.0
    expect_all_kept release-1.0-backup.json
    expect_kept "own words" '.myWords.words[]'
    expect_kept "theme settings" '.preferences["look/theme"] // empty'
    expect_output "A P P _ E" "${wordhall_cli[@]}" hangman --continue <<<p
}

# week_report WEEK [ARGUMENT...]
week_report() {
    cp "$stored/release-1.1-class/week-$1.wordhall" "$files/"
    "${wordhall_cli[@]}" report --words "${files_seen}week-$1.wordhall" "${@:2}"
}

# expect_marks WEEK MARKS: these pupils, and no others, have a test mark.
expect_marks() {
    local marks
    marks=$(week_report "$1" --json | jq --raw-output \
        '[.players[] | select(.test) | "\(.name) \(.test.right)/\(.test.of)"] | join(", ")')
    [[ $marks == "$2" ]] || fail "The marks of week $1 are \"$marks\", not \"$2\"."
    echo "Week $1: $marks"
}

# upgrade_class INSTALLER COMMAND...: the command installs the file that is added to it.
upgrade_class() {
    step "Upgrading the class of release 1.1"
    place_data release-1.1-class/school
    if [[ -n $old_installer ]]; then
        "${@:2}" "$old_installer"
        expect_output 1.1.0 "${wordhall_cli[@]}" --version
        expect_output "Ben: 4/6" week_report 2
        echo "Release 1.1 is installed and reads the class"
    else
        echo "WORDHALL_OLD_DIST is not set, so $version is installed over itself"
    fi
    "${@:2}" "$1"
    expect_output "$version" "${wordhall_cli[@]}" --version
    expect_marks 1 "Ann 1/6, Ben 6/6, Sam 2/6"
    expect_marks 2 "Ann 5/6, Sam 3/6"
    expect_all_kept release-1.1-class/school-backup.json
    expect_kept pupils '.classes.classes[].pupils[]'
    open_game "${wordhall[@]}"
    screenshot class
    close_game
}
