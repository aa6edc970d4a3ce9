#!/usr/bin/env bash
# Usage: build-installer.sh [WINDOWS_BUILD_FOLDER [LINUX_BUILD_FOLDER]]
# Cross-builds on Debian and writes dist/wordhall-VERSION-windows-x64.exe.
source "$(dirname "$0")/../common.sh"
here=$root/packaging/windows
build=$(realpath -m "${1:-$root/build-windows}")
native=$(realpath -m "${2:-$root/build-package}")
stage=$build/stage
mingw=x86_64-w64-mingw32

# Copies the Qt and MinGW libraries that a file imports, and theirs. The rest belong to Windows.
copy_imports() {
    local library found
    for library in $("$mingw-objdump" -p "$1" | sed -n 's/.*DLL Name: //p'); do
        found=$qt/bin/$library
        [[ -f $found ]] || found=$("$mingw-g++-posix" -print-file-name="$library")
        if [[ $found == /* && ! -f $stage/$library ]]; then
            "$mingw-strip" -o "$stage/$library" "$found"
            copy_imports "$found"
        fi
    done
}

# Prints the folder with Debian's source of a library. zlib's holds minizip too.
library_source() {
    mkdir -p "$cache/$1"
    cd "$cache/$1"
    compgen -G "$1-*/" >/dev/null || "$here/fetch-source.sh" "$1" >&2
    realpath "$1"-*/
}

stage_libraries() {
    local file
    # The only plugin that is needed: the Fusion style, PNG and printing are in Qt's libraries.
    mkdir -p "$stage/plugins/platforms"
    "$mingw-strip" -o "$stage/plugins/platforms/qwindows.dll" "$qt/plugins/platforms/qwindows.dll"
    for file in "$stage"/*.exe "$stage"/plugins/*/*.dll; do
        copy_imports "$file"
    done
    printf '[Paths]\r\nPrefix = .\r\nPlugins = plugins\r\n' >"$stage/qt.conf"
}

stage_licences() {
    local package licences=$stage/licences
    cp -r "$qt/LICENSES" "$licences/qt"
    cp -rL /usr/share/common-licenses "$licences/"
    mkdir "$licences/libraries"
    for package in qt6-base-dev gcc-mingw-w64-base mingw-w64-common nsis-common zlib1g-dev \
        libgumbo-dev; do
        cp "/usr/share/doc/$package/copyright" "$licences/libraries/$package.txt"
        dpkg-query -Wf '${Package}\t${source:Package}\t${source:Version}\n' "$package"
    done >"$licences/libraries.tsv"
}

# shellcheck disable=SC2016 # $INSTDIR is for NSIS.
list_removals() {
    find "$stage" -mindepth 1 -depth -type d -printf 'RMDir "$INSTDIR/%P"\n' \
        -o -printf 'Delete "$INSTDIR/%P"\n' | sed 's|/|\\|g'
}

need g++-mingw-w64-x86-64-posix gcc-mingw-w64-x86-64-posix nsis dpkg-dev
build_native "$native" wordhall-indexer
qt=$("$here/build-qt.sh")
zlib=$(library_source zlib)
gumbo=$(library_source gumbo-parser)
configure "$build" --toolchain "$here/mingw-toolchain.cmake" -DWORDHALL_TESTS=OFF \
    -DCMAKE_FIND_ROOT_PATH="$qt" -DQT_HOST_PATH=/usr \
    -DQT_HOST_PATH_CMAKE_DIR="$(qmake6 -query QT_INSTALL_LIBS)/cmake" \
    -DWORDHALL_ZLIB_SOURCE="$zlib" -DWORDHALL_GUMBO_SOURCE="$gumbo" \
    -DWORDHALL_INDEXER="$native/tools/wordhall-indexer"
compile "$build"

rm -rf "$stage"
cmake --install "$build" --prefix "$stage" --strip >/dev/null
stage_libraries
stage_licences
list_removals >"$build/removals.nsh"

installer=$dist/wordhall-$version-windows-x64.exe
mkdir -p "$dist"
LC_ALL=C.UTF-8 makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION="$version" -DSTAGE="$stage" \
    -DREMOVALS="$build/removals.nsh" -DSIZE_KB="$(du -sk "$stage" | cut -f1)" \
    -DOUTPUT="$installer" "$here/installer.nsi"
echo "$installer"
