# A clean Debian tree for a check to work in. Source it after check.sh.
# shellcheck shell=bash disable=SC2154

((EUID == 0)) || fail "This check makes a chroot, so it needs root."
tree=$work/tree
# The tree's ordinary user, whose home is /home/player.
player=1000

bootstrap_tree() {
    local codename=$1 archive=$2 debs=$3 mirror
    need debootstrap debian-archive-keyring
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    unshare --mount debootstrap --variant=minbase --cache-dir="$debs" "$codename" "$tree" \
        ${mirror:+"${mirror%/}"} >"$work/debootstrap.log" ||
        fail "debootstrap failed: $(tail -n 5 "$work/debootstrap.log")"
    rm -f "$tree"/var/cache/apt/archives/*.deb
    tar -C "$tree" -cf "$archive.part" .
    mv "$archive.part" "$archive"
}

# make_tree RELEASE
make_tree() {
    local release=$1 codename
    case $release in
    12) codename=bookworm ;;
    13) codename=trixie ;;
    *) fail "The Debian release must be 12 or 13." ;;
    esac
    local archive=$cache/$codename-minbase.tar debs=$cache/$codename-debs
    step "Making a clean Debian $release tree"
    mkdir -p "$tree" "$debs/partial"
    if [[ -f $archive ]]; then
        tar -C "$tree" -xf "$archive"
    else
        bootstrap_tree "$codename" "$archive" "$debs"
    fi
    cp --remove-destination /etc/hosts /etc/resolv.conf "$tree/etc/"
    apt-config dump 'Acquire::http::Proxy' >"$tree/etc/apt/apt.conf.d/50proxy"
    echo force-unsafe-io >"$tree/etc/dpkg/dpkg.cfg.d/throwaway"
    printf '#!/bin/sh\nexit 101\n' >"$tree/usr/sbin/policy-rc.d"
    chmod +x "$tree/usr/sbin/policy-rc.d"
    tree_root=("$root/packaging/checks/enter-tree.sh" "$tree" "$debs" 0 HOME=/root)
    # shellcheck disable=SC2034
    tree_player=("${tree_root[@]:0:3}" "$player" HOME=/home/player)
    "${tree_root[@]}" useradd --create-home --uid "$player" player
}

tree_install() {
    "${tree_root[@]}" apt-get -qq update
    "${tree_root[@]}" apt-get -qq install -y --no-install-recommends "$@" >"$work/apt.log" 2>&1 ||
        fail "apt failed: $(tail -n 20 "$work/apt.log")"
}

# use_programs FOLDER: points features.sh and upgrade.sh at the programs in this folder of the tree.
# shellcheck disable=SC2034
use_programs() {
    local player_with_sound=("${tree_player[@]}" PULSE_SERVER=unix:/tmp/pulse)
    wordhall=("${player_with_sound[@]}" "$1/wordhall")
    wordhall_cli=("${player_with_sound[@]}" "$1/wordhall-cli")
    files=$tree/tmp/files files_seen=/tmp/files/
    data_folder=$tree/home/player/.local/share/wordhall
    settings_folder=$tree/home/player/.config/wordhall
    owner=$player
    install -d -o "$player" "$files"
}

# The tree must have no speech service yet.
expect_features() {
    expect_spreadsheet
    expect_web_page
    expect_board_move
    expect_lesson
    expect_pdf_sheet
    expect_spelling_without_voice
    tree_install speech-dispatcher speech-dispatcher-espeak-ng pulseaudio-utils
    start_sound_server "$tree/tmp/pulse"
    expect_spelling_with_voice
}
