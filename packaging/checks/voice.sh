#!/usr/bin/env bash
# Usage: voice.sh [PROGRAM]. Records Spelling's real voice in each language, and then a sound.
# The sound server and the speech service are the check's own, and the sink leads nowhere.
source "$(dirname "$0")/check.sh"
source "$root/packaging/checks/sound.sh"
program=$(realpath "${1:-$root/build/bin/wordhall}")

[[ -x $program ]] || fail "Build $program first."
need "${sound_packages[@]}"
start_display
export HOME=$work XDG_RUNTIME_DIR=$work/run XDG_CONFIG_HOME=$work/config XDG_CACHE_HOME=$work/cache
export SPEECHD_ADDRESS=unix_socket:$work/speech
unset DBUS_SESSION_BUS_ADDRESS
mkdir -m 700 "$XDG_RUNTIME_DIR"
start_sound_server "$work/pulse"
speech-dispatcher --run-single --timeout 0 --socket-path "$work/speech" >/dev/null 2>&1 &
eventually "the speech service" test -S "$work/speech"

for entry in en:necessary de:schmetterling fr:papillon es:mariposa; do
    language=${entry%:*} word=${entry#*:}
    step "$language"
    printf '{"format": "wordhall-pack", "version": 1, "title": "Voice", "language": "%s",
        "entries": [{"word": "%s"}]}' "$language" "$word" >"$work/voice.wordhall"
    start_recording "$language"
    WORDHALL_HOME=$work/$language open_game "$program" --game spelling --words "$work/voice.wordhall"
    expect_to_hear "\"$word\"" 300
    screenshot "$language"

    start_recording "$language-hit"
    xdotool type --delay 100 "$word"
    xdotool key Return
    expect_to_hear "the sound of a hit" 100
    close_game
done
passed
