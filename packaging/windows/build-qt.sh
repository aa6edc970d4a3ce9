#!/usr/bin/env bash
# Cross-builds Debian's Qt source for Windows, once, and prints the folder that holds it.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
cache=${WORDHALL_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/wordhall}
# The host's moc and rcc must be the same version as the library they build.
version=$(qmake6 -query QT_VERSION)
prefix=$cache/qt-$version-mingw

# What Wordhall does not use, left out for a quicker build and a smaller installer.
unused=(network sql dbus vulkan pkg_config testlib xml direct2d1_1
    jpeg gif ico movie textmarkdownreader textmarkdownwriter textodfwriter graphicsview mdiarea
    wizard colordialog fontdialog fontcombobox errormessage lcdnumber dial toolbox splashscreen
    textbrowser columnview undoview datawidgetmapper keysequenceedit syntaxhighlighter
    concatenatetablesproxymodel transposeproxymodel)

build() {
    local work=$cache/qt-$version-work
    mkdir -p "$work"
    cd "$work"
    compgen -G 'qt6-base-*/' >/dev/null || "$here/fetch-source.sh" qt6-base
    local source feature options=()
    source=$(echo qt6-base-*/)
    for feature in "${unused[@]}"; do
        options+=("-DFEATURE_$feature=OFF")
    done
    # Debian strips wintab, so tablet events must be off. The platform plugin needs direct2d.
    cmake -S "$source" -B build -G Ninja -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_TOOLCHAIN_FILE="$here/mingw-toolchain.cmake" -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="$(qmake6 -query QT_INSTALL_LIBS)/cmake" \
        -DBUILD_SHARED_LIBS=ON -DINPUT_opengl=no -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF \
        -DFEATURE_optimize_size=ON -DFEATURE_tabletevent=OFF -DFEATURE_printsupport=ON \
        "${options[@]}"
    cmake --build build --parallel "$(nproc)"
    cmake --install build
    cp -r "$source/LICENSES" "$prefix/"
    cp "$source/debian/copyright" "$prefix/LICENSES/copyright"
    touch "$prefix/.complete"
    cd "$cache"
    rm -rf "$work"
}

[[ -f $prefix/.complete && -f $prefix/bin/Qt6PrintSupport.dll ]] || build >&2
echo "$prefix"
