#!/usr/bin/env bash
# Usage: build-portable.sh [BUILD_FOLDER]. Writes dist/wordhall-VERSION-linux-ARCH.tar.gz.
source "$(dirname "$0")/../common.sh"
build=$(realpath -m "${1:-$root/build-package}")
name=wordhall-$version
bundle=$build/portable/$name
licences=$bundle/share/wordhall/licences

# Without the input contexts, dead keys and input methods do nothing.
plugins=(platforms/libqxcb.so platforms/libqwayland-generic.so platforms/libqoffscreen.so
    wayland-shell-integration/libxdg-shell.so wayland-decoration-client/libbradient.so
    platforminputcontexts/libcomposeplatforminputcontextplugin.so
    printsupport/libcupsprintersupport.so
    platforminputcontexts/libibusplatforminputcontextplugin.so
    texttospeech/libqtexttospeech_speechd.so)
# The C and C++ runtimes belong to the player's system.
system_libraries='/(libc|libm|libdl|librt|libpthread|libresolv|libstdc\+\+|libgcc_s)\.so'

# Copies a file of this machine into the bundle, with the licence of the package that owns it.
bundle_file() {
    local file=$1 destination=$2 rpath=$3 real package
    install -D -m 644 "$file" "$destination"
    patchelf --set-rpath "$rpath" "$destination"
    real=$(realpath "$file")
    # dpkg may know a library under /lib or under /usr/lib.
    package=$(dpkg-query -S "$real" 2>/dev/null || dpkg-query -S "${real#/usr}")
    package=${package%%: *}
    install -D -m 644 "/usr/share/doc/${package%:*}/copyright" \
        "$licences/libraries/${package%:*}.txt"
    dpkg-query -Wf '${Package}\t${source:Package}\t${source:Version}\n' "$package" \
        >>"$licences/libraries.tsv"
}

# shellcheck disable=SC2016 # $ORIGIN is for the dynamic linker.
bundle_qt() {
    local folder file linked
    folder=$(qmake6 -query QT_INSTALL_PLUGINS)
    linked=$(ldd "$bundle"/bin/* "${plugins[@]/#/$folder/}")
    [[ $linked != *'not found'* ]] || fail "A library is missing: $(grep 'not found' <<<"$linked")"
    for file in "${plugins[@]}"; do
        bundle_file "$folder/$file" "$bundle/plugins/$file" '$ORIGIN/../../lib'
    done
    awk '$2 == "=>" { print $3 }' <<<"$linked" | grep -Ev "$system_libraries" | sort -u |
        while read -r file; do
            bundle_file "$file" "$bundle/lib/${file##*/}" '$ORIGIN'
        done
    patchelf --set-rpath '$ORIGIN/../lib' "$bundle"/bin/*
    printf '[Paths]\nPrefix = ..\nPlugins = plugins\n' >"$bundle/bin/qt.conf"
    sort -u -o "$licences/libraries.tsv" "$licences/libraries.tsv"
    # Debian's copyright files refer to these texts instead of quoting them.
    cp -rL /usr/share/common-licenses "$licences/"
}

need patchelf qt6-wayland qt6-speech-speechd-plugin
build_native "$build" wordhall wordhall-cli
rm -rf "$bundle"
cmake --install "$build" --prefix "$bundle" --strip >/dev/null
bundle_qt
ln -s bin/wordhall bin/wordhall-cli "$bundle/"
install "$root/packaging/linux/add-to-menu.sh" "$bundle/"
cp "$root/packaging/linux/portable-readme.txt" "$bundle/README.txt"

archive=$dist/$name-linux-$(uname -m).tar.gz
mkdir -p "$dist"
tar -C "$build/portable" --owner=0 --group=0 --sort=name -czf "$archive" "$name"
echo "$archive"
