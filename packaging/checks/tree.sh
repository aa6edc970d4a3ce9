# A clean Debian 12 tree for a check to work in. Source it after check.sh.
# shellcheck shell=bash disable=SC2154

((EUID == 0)) || fail "This check makes a chroot, so it needs root."
tree=$work/tree
# The tree's ordinary user, whose home is /home/player.
player=1000

bootstrap_tree() {
    local archive=$1 mirror
    need debootstrap debian-archive-keyring
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    unshare --mount debootstrap --variant=minbase --cache-dir="$cache/debs" bookworm "$tree" \
        ${mirror:+"${mirror%/}"} >"$work/debootstrap.log" ||
        fail "debootstrap failed: $(tail -n 5 "$work/debootstrap.log")"
    rm -f "$tree"/var/cache/apt/archives/*.deb
    tar -C "$tree" -cf "$archive.part" .
    mv "$archive.part" "$archive"
}

make_tree() {
    local archive=$cache/bookworm-minbase.tar
    step "Making a clean Debian 12 tree"
    mkdir -p "$tree" "$cache/debs/partial"
    if [[ -f $archive ]]; then tar -C "$tree" -xf "$archive"; else bootstrap_tree "$archive"; fi
    cp --remove-destination /etc/hosts /etc/resolv.conf "$tree/etc/"
    apt-config dump 'Acquire::http::Proxy' >"$tree/etc/apt/apt.conf.d/50proxy"
    echo force-unsafe-io >"$tree/etc/dpkg/dpkg.cfg.d/throwaway"
    printf '#!/bin/sh\nexit 101\n' >"$tree/usr/sbin/policy-rc.d"
    chmod +x "$tree/usr/sbin/policy-rc.d"
    tree_root=("$root/packaging/checks/enter-tree.sh" "$tree" "$cache/debs" 0 HOME=/root)
    # shellcheck disable=SC2034
    tree_player=("${tree_root[@]:0:3}" "$player" HOME=/home/player)
    "${tree_root[@]}" useradd --create-home --uid "$player" player
}

tree_install() {
    "${tree_root[@]}" apt-get -qq update
    "${tree_root[@]}" apt-get -qq install -y --no-install-recommends "$@" >"$work/apt.log" 2>&1 ||
        fail "apt failed: $(tail -n 20 "$work/apt.log")"
}
