# Shared by the set-up, packaging and check scripts. Source it; do not run it.
# shellcheck shell=bash disable=SC2034
set -euo pipefail
umask 022

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
dist=$root/dist
cache=${WORDHALL_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/wordhall}
version=$(sed -n 's/^project(Wordhall VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt")
app_id=org.wordhall.Wordhall

build_packages=(g++ cmake ninja-build qt6-base-dev qt6-tools-dev qt6-l10n-tools
    qt6-translations-l10n libminizip-dev zlib1g-dev libgumbo-dev)
# For a voice, and for a player of sounds.
sound_packages=(speech-dispatcher speech-dispatcher-espeak-ng pulseaudio-utils)

if command -v ccache >/dev/null; then
    # The base folder lets two checkouts share compiled files.
    export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$root
fi

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}

step() {
    printf '\n== %s\n' "$*"
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Installs those of the named Debian packages that are missing.
need() {
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt here. Assuming that the equivalents of these are installed: $*" >&2
        return
    fi
    local package missing=()
    for package in "$@"; do
        [[ $(dpkg-query -Wf '${Status}' "$package" 2>/dev/null) == *'ok installed'* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing ${missing[*]}" >&2
    # One unreachable third-party source must not stop the install, which reports its own errors.
    as_root apt-get -q update >&2 || true
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get -q install -y --no-install-recommends "${missing[@]}" >&2
}

# configure FOLDER [CMAKE_ARGUMENT...]
configure() {
    local folder=$1 extra
    shift
    read -ra extra <<<"${WORDHALL_CMAKE_ARGS:-}"
    # A folder that exists keeps its generator.
    CMAKE_GENERATOR=Ninja cmake -S "$root" -B "$folder" "$@" ${extra[@]+"${extra[@]}"}
}

# compile FOLDER [TARGET...]
compile() {
    local folder=$1
    shift
    cmake --build "$folder" --target "${@:-all}" \
        --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}"
}

# Builds the named targets for this machine. A folder that exists keeps its options.
build_native() {
    local folder=$1
    shift
    need "${build_packages[@]}"
    [[ -f $folder/build.ninja || -f $folder/Makefile ]] || configure "$folder" -DWORDHALL_TESTS=OFF
    compile "$folder" "$@"
}
