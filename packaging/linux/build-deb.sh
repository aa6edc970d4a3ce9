#!/usr/bin/env bash
# Usage: build-deb.sh [BUILD_FOLDER]. Writes dist/wordhall_VERSION_ARCH.deb.
source "$(dirname "$0")/../common.sh"
build=$(realpath -m "${1:-$root/build-package}")

need dpkg-dev file
build_native "$build" wordhall wordhall-cli
(cd "$build" && cpack -G DEB)
mkdir -p "$dist"
mv -v "$build/wordhall_${version}_$(dpkg --print-architecture).deb" "$dist/"
