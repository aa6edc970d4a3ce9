#!/usr/bin/env bash
# Usage: fetch-source.sh PACKAGE. Unpacks a Debian source package into the current folder.
set -euo pipefail

# Private apt lists leave the machine's own sources as they are.
mkdir -p apt/lists/partial
# shellcheck disable=SC2016 # apt fills these fields in.
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' |
    sort -u >apt/sources.list
options=(-o "Dir::Etc::SourceList=$PWD/apt/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$PWD/apt/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache=)
apt-get "${options[@]}" update
# A mirror may list an update's source without holding it. The release's own is always there.
release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
apt-get "${options[@]}" source "$1" || apt-get "${options[@]}" source "$1/$release"
