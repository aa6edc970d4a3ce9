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
    platforminputcontexts/libibusplatforminputcontextplugin.so)
# These belong to the player's system: the C and C++ runtimes, and two libraries of which Debian's
# builds need a newer glibc. Every desktop has expat, and one without CUPS has no printers.
system_libraries='^(ld-linux.*|lib(c|m|dl|rt|pthread|resolv|stdc\+\+|gcc_s|expat|cups))\.so'
# Ubuntu 22.04 has these.
newest_symbols=(GLIBC_2.35 GLIBCXX_3.4.30 CXXABI_1.3.13)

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

# Bundles the libraries that a file of this machine names, and theirs.
# shellcheck disable=SC2016 # $ORIGIN is for the dynamic linker.
bundle_libraries() {
    local library linked found
    linked=$(ldd "$1")
    for library in $(patchelf --print-needed "$1"); do
        [[ ! $library =~ $system_libraries && ! -f $bundle/lib/$library ]] || continue
        found=$(awk -v name="$library" '$1 == name { print $3 }' <<<"$linked")
        [[ -f $found ]] || fail "$1 needs $library, which is missing."
        bundle_file "$found" "$bundle/lib/$library" '$ORIGIN'
        bundle_libraries "$found"
    done
}

# shellcheck disable=SC2016
bundle_qt() {
    local folder file
    folder=$(qmake6 -query QT_INSTALL_PLUGINS)
    for file in "${plugins[@]}"; do
        bundle_file "$folder/$file" "$bundle/plugins/$file" '$ORIGIN/../../lib'
    done
    for file in "$bundle"/bin/* "${plugins[@]/#/$folder/}"; do
        bundle_libraries "$file"
    done
    patchelf --set-rpath '$ORIGIN/../lib' "$bundle"/bin/*
    printf '[Paths]\nPrefix = ..\nPlugins = plugins\n' >"$bundle/bin/qt.conf"
    sort -u -o "$licences/libraries.tsv" "$licences/libraries.tsv"
    # Debian's copyright files refer to these texts instead of quoting them.
    cp -rL /usr/share/common-licenses "$licences/"
}

check_symbol_versions() {
    local file needed allowed newest
    for file in "$bundle"/{bin/wordhall*,lib/*,plugins/*/*}; do
        needed=$(objdump --private-headers "$file" | sed -n '/^Version References/,$p')
        for allowed in "${newest_symbols[@]}"; do
            newest=$(grep -oE "\b${allowed%_*}_[0-9.]+" <<<"$allowed $needed" | sort -V | tail -n 1)
            [[ $newest == "$allowed" ]] || fail "${file#"$bundle/"} needs $newest."
        done
        # A version with no number, such as GLIBC_ABI_DT_RELR, came later.
        [[ $needed != *GLIBC_ABI_* ]] || fail "${file#"$bundle/"} needs a newer dynamic linker."
    done
}

need patchelf qt6-wayland
build_native "$build" wordhall wordhall-cli
rm -rf "$bundle"
cmake --install "$build" --prefix "$bundle" --strip >/dev/null
bundle_qt
check_symbol_versions
ln -s bin/wordhall bin/wordhall-cli "$bundle/"
install "$root/packaging/linux/add-to-menu.sh" "$bundle/"
cp "$root/packaging/linux/portable-readme.txt" "$bundle/README.txt"

archive=$dist/$name-linux-$(uname -m).tar.gz
mkdir -p "$dist"
tar -C "$build/portable" --owner=0 --group=0 --sort=name -czf "$archive" "$name"
echo "$archive"
