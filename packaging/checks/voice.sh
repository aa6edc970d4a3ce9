#!/usr/bin/env bash
# Usage: voice.sh [PROGRAM]. Records Spelling's real voice in each language, and then a sound.
# The sound server and the speech service are the check's own, and the sink leads nowhere.
source "$(dirname "$0")/check.sh"
program=$(realpath "${1:-$root/build/bin/wordhall}")

[[ -x $program ]] || fail "Build $program first."
need pulseaudio python3 "${sound_packages[@]}"
start_display
export HOME=$work XDG_RUNTIME_DIR=$work/run XDG_CONFIG_HOME=$work/config XDG_CACHE_HOME=$work/cache
export PULSE_SERVER=unix:$work/pulse SPEECHD_ADDRESS=unix_socket:$work/speech
unset DBUS_SESSION_BUS_ADDRESS
mkdir -m 700 "$XDG_RUNTIME_DIR"
pulseaudio -n --daemonize=no --exit-idle-time=-1 --log-target="file:$work/pulse.log" \
    -L "module-native-protocol-unix socket=$work/pulse auth-anonymous=1" \
    -L 'module-null-sink sink_name=nowhere' &
eventually "the sound server" test -S "$work/pulse"
speech-dispatcher --run-single --timeout 0 --socket-path "$work/speech" >/dev/null 2>&1 &
eventually "the speech service" test -S "$work/speech"

start_recording() {
    recording=$work/$1.raw
    parec --device=nowhere.monitor --format=s16le --rate=16000 --channels=1 --latency-msec=50 \
        >"$recording" &
    recorder=$!
    sleep 3
    (($(audible_ms) == 0)) || fail "The sink was not silent to begin with."
}

# Counts the recording's hundredths of a second that are louder than a hiss.
audible_ms() {
    python3 - "$recording" <<'PYTHON'
import array, pathlib, sys
raw = pathlib.Path(sys.argv[1]).read_bytes()
samples = array.array("h", raw[: len(raw) // 2 * 2])
print(10 * sum(max(samples[at : at + 160]) > 300 for at in range(0, len(samples), 160)))
PYTHON
}

has_heard() {
    (($(audible_ms) >= $1))
}

# expect_to_hear WHAT MILLISECONDS
expect_to_hear() {
    eventually "$1" has_heard "$2"
    sleep 4
    kill "$recorder"
    echo "Heard $1 for $(audible_ms) ms"
}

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
