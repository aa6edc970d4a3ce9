#!/usr/bin/env bash
# Usage: enter-tree.sh TREE DEB_CACHE UID [NAME=VALUE...] COMMAND...
# The mounts exist only in this command's own namespace, so deleting the tree cannot reach them.
# Every step is an exec, so the caller can end the command by this process's id.
set -euo pipefail
[[ ${1:-} == --unshared ]] || exec unshare --mount --propagation private "$0" --unshared "$@"
tree=$2 debs=$3 user=$4
shift 4

mount -t proc proc "$tree/proc"
mount -t tmpfs tmpfs "$tree/dev/shm"
mount -t devpts -o newinstance,ptmxmode=666 devpts "$tree/dev/pts"
mount --bind "$debs" "$tree/var/cache/apt/archives"
if [[ -n ${TREE_CCACHE:-} ]]; then
    mkdir -p "$tree/root/.cache/ccache"
    mount --bind "$TREE_CCACHE" "$tree/root/.cache/ccache"
fi
exec chroot --userspec="$user:$user" "$tree" env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin \
    LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive ${DISPLAY:+"DISPLAY=$DISPLAY"} "$@"
