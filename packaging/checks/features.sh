# What every installer must carry: zip files, web pages, printing, speech, Board and the course.
# Source it after check.sh, and set:
#   wordhall, wordhall_cli   arrays that run the two installed programs
#   files                    a folder that they can read and write
#   files_seen               that folder as they name it, with a separator at the end
# shellcheck shell=bash disable=SC2154
source "$root/packaging/checks/sound.sh"

# back_up NAME: writes all stored data to $files/NAME.json.
back_up() {
    "${wordhall_cli[@]}" backup "$files_seen$1.json"
}

# has_won SOURCE: whether a round was won on the words of this source.
has_won() {
    back_up now && jq --exit-status --arg source "$1" \
        'any(.. | objects; .kind == "round" and .won and .source == $source)' \
        "$files/now.json" >/dev/null
}

expect_spreadsheet() {
    step "Playing the words of a spreadsheet"
    need jq
    cp "$root/tests/fixtures/formats/office/xlsxwriter-formulas.xlsx" "$files/sheet.xlsx"
    expect_output believe "${wordhall_cli[@]}" words --words "${files_seen}sheet.xlsx"
    open_game "${wordhall[@]}" --game hangman --words "${files_seen}sheet.xlsx"
    # These solve either of its two words.
    xdotool key --delay 200 c a t b e l i v
    eventually "a word of the spreadsheet to be won" has_won file:sheet.xlsx
    sleep 2
    screenshot xlsx
    close_game
}

expect_web_page() {
    step "Reading a web page in a code page"
    printf '<meta charset="windows-1252"><ul><li>gr\xf6\xdfe<li>&uuml;bung</ul>' >"$files/page.html"
    diff <(printf 'größe\nübung\n') \
        <("${wordhall_cli[@]}" words --language de --words "${files_seen}page.html") ||
        fail "The web page was misread."
}

# The seed deals the same rack twice: once to ask for a hint, and once to play it.
expect_board_move() {
    local hint square word score
    local board=("${wordhall_cli[@]}" play board --seed 1 --player board --against clever)
    step "Playing a Board move"
    hint=$("${board[@]}" <<<'/hint' | sed -n 's/^Hint: //p')
    read -r square word score <<<"$hint"
    ((score > 0)) || fail "Board gave no hint."
    expect_output "Final Score: $score" "${board[@]}" --gcg "${files_seen}board.gcg" <<<"$square $word"
    grep -F " $square $word +$score $score" "$files/board.gcg" || fail "The record lacks the move."
    grep -E '^>Clever: .* \+[1-9]' "$files/board.gcg" || fail "The computer did not answer."
}

# The seed gives the same first word twice: once to be shown it, and once to spell it.
expect_lesson() {
    local language lesson word spell
    step "Playing a lesson in each language"
    for language in en de fr es; do
        lesson=$("${wordhall_cli[@]}" course --language "$language" --json |
            jq --exit-status --raw-output '.stages[0].lessons[0].id')
        spell=("${wordhall_cli[@]}" spell --language "$language" --lesson "$lesson" --seed 1)
        word=$("${spell[@]}" --player "wrong-$language" <<<zzz | sed -n 's/: you wrote zzz.*//p' | uniq)
        [[ -n $word ]] || fail "The lesson $lesson did not mark a wrong word."
        expect_output "Right first time: 1 of 1" "${spell[@]}" --player "right-$language" <<<"$word"
        expect_output "\"word\":\"$word\"" "${wordhall_cli[@]}" review --player "wrong-$language" --json
        echo "Spelt $word in $lesson"
    done
}

expect_pdf_sheet() {
    local word
    step "Writing a PDF sheet"
    need poppler-utils
    printf 'otter\nbadger\nheron\n' >"$files/animals.txt"
    "${wordhall[@]}" --sheet wordsearch --words "${files_seen}animals.txt" --seed 1 \
        --out "${files_seen}sheet.pdf"
    pdftotext "$files/sheet.pdf" "$work/sheet.txt"
    for word in otter badger heron; do
        grep -qi "$word" "$work/sheet.txt" || fail "The sheet lacks the word $word."
    done
    mkdir -p "$screenshots"
    pdftoppm -png -r 60 -singlefile "$files/sheet.pdf" "$screenshots/$check-sheet"
}

# open_spelling PLAYER
open_spelling() {
    echo necessary >"$files/spelling.txt"
    open_game "${wordhall[@]}" --game spelling --player "$1" --words "${files_seen}spelling.txt"
}

# spell_the_word PLAYER
spell_the_word() {
    screenshot "spelling-$1"
    xdotool type --delay 200 necessary
    xdotool key Return
    eventually "the spelt word to be recorded" prints '"right":1' \
        "${wordhall_cli[@]}" report --player "$1" --words "${files_seen}spelling.txt" --json
    close_game
}

expect_spelling_without_voice() {
    step "Spelling without a voice"
    open_spelling silent
    spell_the_word silent
}

# The programs must play through the server of start_sound_server.
expect_spelling_with_voice() {
    step "Spelling with a voice"
    start_recording voice
    open_spelling spoken
    expect_to_hear "the word" 300
    spell_the_word spoken
}
