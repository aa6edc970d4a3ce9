# A sound server of the check's own, whose sink leads nowhere, and an ear on it. Source it after
# check.sh.
# shellcheck shell=bash disable=SC2154

# start_sound_server SOCKET
start_sound_server() {
    need pulseaudio pulseaudio-utils python3
    export PULSE_SERVER=unix:$1
    mkdir -m 700 "$work/pulse-home"
    HOME=$work/pulse-home XDG_RUNTIME_DIR=$work/pulse-home XDG_CONFIG_HOME=$work/pulse-home \
        pulseaudio -n --daemonize=no --exit-idle-time=-1 --disable-shm \
        --log-target="file:$work/pulse.log" -L 'module-null-sink sink_name=nowhere' \
        -L "module-native-protocol-unix socket=$1 auth-anonymous=1" &
    eventually "the sound server" test -S "$1"
}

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
