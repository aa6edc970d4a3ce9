#!/usr/bin/env bash
# Usage: setup.sh [CCACHE_FOLDER]. Runs both set-up commands on the committed source in a clean tree.
source "$(dirname "$0")/check.sh"
source "$root/packaging/checks/tree.sh"
setup=/root/wordhall/packaging/setup.sh

need git
make_tree
start_display
git clone --quiet "file://$root" "$tree/root/wordhall"
if [[ -n ${1:-} ]]; then
    tree_install ccache
    mkdir -p "$1"
    TREE_CCACHE=$(realpath "$1")
    export TREE_CCACHE
fi

step "packaging/setup.sh play"
patience=3600 open_game "${tree_root[@]}" "$setup" play
screenshot play
close_game

step "packaging/setup.sh test"
DISPLAY='' "${tree_root[@]}" "$setup" test
passed
