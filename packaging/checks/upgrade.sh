# Makes data with an installed release 1.0, and looks for it after an upgrade. Source it after
# features.sh, whose variables it uses.
# shellcheck shell=bash disable=SC2154,SC2016

release_1_commit=a4b386c8e1f30bdbb247f9fb64cd833e3482ac85

# release_1_installer FILE SCRIPT [ARGUMENT...]: sets $release_1 to an installer of 1.0, which that
# release's own script under packaging/ builds once. It is only played, so it is not optimised.
release_1_installer() {
    local source=$cache/release-1.0
    release_1=$source/dist/$1
    [[ ! -f $release_1 ]] || return 0
    step "Building $1"
    need git
    if [[ ! -d $source ]]; then
        mkdir -p "$source.part"
        git -C "$root" archive "$release_1_commit" | tar -C "$source.part" -x
        mv "$source.part" "$source"
    fi
    WORDHALL_CMAKE_ARGS=-DCMAKE_CXX_FLAGS_RELEASE=-O0 "$source/packaging/$2" "${@:3}"
}

make_release_1_data() {
    step "Making data with release 1.0"
    need jq
    expect_output 1.0.0 "${wordhall_cli[@]}" --version
    # Packs, own words, settings and other players, which would take long to click together.
    cp "$root/tests/fixtures/stored/release-1.0-backup.json" "$files/family.json"
    "${wordhall_cli[@]}" restore "${files_seen}family.json"
    echo house | tee "$files/finished.txt" >"$files/unfinished.txt"
    open_game "${wordhall[@]}" --game hangman --words "${files_seen}finished.txt"
    play_word release-1.0 h o u s e
    eventually "the score" has_full_score finished.txt
    close_game
    open_game "${wordhall[@]}" --game hangman --words "${files_seen}unfinished.txt"
    xdotool key --delay 200 h o
    sleep 3
    close_game
    back_up before
}

# has_full_score FILE: whether its table holds the score of play_word.
has_full_score() {
    "${wordhall_cli[@]}" scores --json | jq --exit-status --arg source "file:$1" \
        'any(.tables[]; .source == $source and .entries[0].score == 360)' >/dev/null
}

# expect_kept WHAT FILTER: all that the jq filter finds in 1.0's backup is in today's too.
expect_kept() {
    local before lost
    before=$(jq --compact-output "[$2]" "$files/before.json")
    [[ $before != '[]' ]] || fail "Release 1.0 stored no $1."
    lost=$(jq --compact-output --argjson before "$before" "\$before - [$2]" "$files/after.json")
    [[ $lost == '[]' ]] || fail "The upgrade lost $1: $lost"
    echo "Found all $(jq length <<<"$before") $1"
}

expect_release_1_data() {
    step "Finding the data of release 1.0"
    expect_output "$version" "${wordhall_cli[@]}" --version
    back_up after
    expect_kept scores '.scores.tables[] | .game as $game | .entries[] | [$game, .score, .time]'
    expect_kept results '.progress.events[] | [.game, .won, .score, .time, .secret.word]'
    expect_kept "pack entries" '.packs.packs[] | .title as $title | .entries[] | [$title, .word, .clue]'
    expect_kept "own words" '.myWords.words[]'
    expect_kept "drawn words" '.decks.decks[][]'
    expect_kept "saved games" '.saves | .. | objects | select(.state and .id) | .resultId // .id'
    expect_kept "theme settings" '.preferences["look/theme"] // empty'
    expect_output Ann "${wordhall_cli[@]}" players

    # The score is full only if the first two letters are still there.
    open_game "${wordhall[@]}" --game hangman --words "${files_seen}unfinished.txt"
    play_word upgraded u s e
    eventually "the continued game's score" has_full_score unfinished.txt
    close_game
}
