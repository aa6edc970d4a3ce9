#!/usr/bin/env bash
# Usage: setup.sh RELEASE [CCACHE_FOLDER]
# Runs both set-up commands on the committed source in a clean tree of Debian 12 or 13.
source "$(dirname "$0")/check.sh"
source "$root/packaging/checks/tree.sh"
setup=("WORDHALL_CMAKE_ARGS=${WORDHALL_CMAKE_ARGS:-}" /root/wordhall/packaging/setup.sh)

need git
make_tree "${1:-}"
start_display
git clone --quiet "file://$root" "$tree/root/wordhall"
if [[ -n ${2:-} ]]; then
    tree_install ccache
    mkdir -p "$2"
    TREE_CCACHE=$(realpath "$2")
    export TREE_CCACHE
fi

step "packaging/setup.sh play"
patience=3600 open_game "${tree_root[@]}" "${setup[@]}" play
screenshot play
close_game

step "packaging/setup.sh test"
DISPLAY='' "${tree_root[@]}" "${setup[@]}" test
passed
