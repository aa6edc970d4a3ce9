# What the checks share: a scratch folder, a display, and a player's hands. Source it.
# shellcheck shell=bash disable=SC2034
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

check=$(basename "$0" .sh)
work=$(mktemp -d "${TMPDIR:-/var/tmp}/wordhall-$check.XXXXXX")
screenshots=$dist/checks
unset DISPLAY WAYLAND_DISPLAY WORDHALL_HOME QT_QPA_PLATFORM
export LC_ALL=C.UTF-8

clean_up() {
    local job
    for job in $(jobs -pr); do
        kill "$job" 2>/dev/null || true
    done
    wait || true
    if [[ -n ${WORDHALL_KEEP:-} ]]; then
        echo "Kept $work" >&2
    elif grep -qF " $work/" /proc/self/mounts; then
        echo "Something is mounted under $work, so it is left in place." >&2
    else
        rm -rf --one-file-system "$work"
    fi
}
trap clean_up EXIT

# eventually WHAT COMMAND...: waits a minute, or $patience seconds, for the command to succeed.
eventually() {
    local what=$1 deadline=$((SECONDS + ${patience:-60}))
    shift
    until "$@"; do
        ((SECONDS < deadline)) || fail "Gave up waiting for $what."
        sleep 0.5
    done
}

# prints TEXT COMMAND...: whether the command's output holds the text.
prints() {
    [[ $("${@:2}") == *"$1"* ]]
}

expect_output() {
    prints "$@" || fail "Expected \"$1\" from: ${*:2}"
}

# Programs in a tree reach the display through its abstract socket, which needs no mount.
start_display() {
    need xvfb xdotool x11-xkb-utils imagemagick
    Xvfb -displayfd 3 -screen 0 1280x900x24 -nolisten tcp -noreset 3>"$work/display" 2>/dev/null &
    eventually "the display" test -s "$work/display"
    DISPLAY=:$(<"$work/display")
    export DISPLAY
}

has_window() {
    kill -0 "$game" 2>/dev/null || fail "The game ended before it opened a window."
    window=$(xdotool search --onlyvisible --limit 1 --name 'Wordhall$')
}

# Starts the command as the process $game and gives its window the keyboard.
open_game() {
    "$@" &
    game=$!
    eventually "the window" has_window
    xdotool windowfocus --sync "$window"
    sleep 3
}

close_game() {
    kill "$game"
    wait "$game" || true
}

screenshot() {
    mkdir -p "$screenshots"
    import -window root -trim "$screenshots/$check-$1.png"
    echo "Screenshot: $screenshots/$check-$1.png"
}

# play_word NAME KEY...: solves the open game's one word, then loses it so that a score is stored.
play_word() {
    xdotool key --delay 200 "${@:2}"
    sleep 3
    screenshot "$1"
    xdotool key Return
    sleep 2
    xdotool key --delay 200 b d g j k m p
}

# expect_score SCORE CLI_COMMAND...
expect_score() {
    eventually "a stored score of $1" prints "\"score\":$1" "${@:2}" scores --json
}

# expect_languages CLI_COMMAND...
expect_languages() {
    expect_output house "$@" solve ESUOH
    expect_output haus "$@" solve SUAH --language de
    expect_output maison "$@" solve NOSIAM --language fr
    expect_output casa "$@" solve ASAC --language es
    expect_output haus "$@" define Haus --language de
}

passed() {
    step "The $check check passed"
}
