#!/usr/bin/env bash
# Usage: build-dmg.sh QT_PREFIX QTBASE_SOURCE ZLIB_SOURCE GUMBO_SOURCE
# Writes dist/wordhall-VERSION-macos-ARCH.dmg. This recipe is untried: it has never run on a Mac.
# Qt needs its Speech and Multimedia modules. Its binaries come without their licence texts, so
# those are taken from its source.
source "$(dirname "$0")/../common.sh"
(($# == 4)) || fail "Usage: build-dmg.sh QT_PREFIX QTBASE_SOURCE ZLIB_SOURCE GUMBO_SOURCE"
qt=$1 qt_source=$2 zlib_source=$(cd "$3" && pwd) gumbo_source=$(cd "$4" && pwd)
build=$root/build-macos
stage=$build/stage
app=$stage/Wordhall.app

stage_licences() {
    local module licences=$app/Contents/Resources/licences
    cp -R "$qt_source/LICENSES" "$licences/qt"
    (cd "$qt_source" && find src -type f \( -iname '*licen[cs]e*' -o -iname 'copying*' \
        -o -iname 'copyright*' -o -name qt_attribution.json \) | cpio -pdm "$licences/qt")
    for module in qtbase qtmultimedia qtspeech; do
        printf 'Qt\t%s\t%s\n' "$module" "$("$qt/bin/qmake" -query QT_VERSION)"
    done >"$licences/libraries.tsv"
    cp "$zlib_source/LICENSE" "$licences/zlib.txt"
    cp "$gumbo_source/COPYING" "$licences/gumbo.txt"
}

# Qt Speech links Qt Multimedia, but the system's voice plays without FFmpeg.
deploy_qt() {
    "$qt/bin/macdeployqt" "$app" -executable="$app/Contents/MacOS/wordhall-cli"
    rm -f "$app"/Contents/PlugIns/{multimedia/*ffmpeg*,texttospeech/*mock*} \
        "$app"/Contents/Frameworks/lib{av,sw}*.dylib
    compgen -G "$app/Contents/PlugIns/texttospeech/*.dylib" >/dev/null ||
        fail "The application has no voice. Install Qt's Speech and Multimedia modules."
}

try_programs() {
    local -x WORDHALL_HOME=$build/home
    local programs=$app/Contents/MacOS
    local spreadsheet=$root/tests/fixtures/formats/office/openpyxl-weeks.xlsx
    "$programs/wordhall-cli" solve SUAH --language de | grep haus
    "$programs/wordhall-cli" words --words "$spreadsheet" | grep night
    "$programs/Wordhall" --sheet wordsearch --words "$spreadsheet" --out "$build/sheet.pdf"
}

configure "$build" -DWORDHALL_TESTS=OFF -DCMAKE_PREFIX_PATH="$qt" \
    -DWORDHALL_ZLIB_SOURCE="$zlib_source" -DWORDHALL_GUMBO_SOURCE="$gumbo_source" \
    -DCMAKE_OSX_DEPLOYMENT_TARGET="${MACOSX_DEPLOYMENT_TARGET:-13.3}"
compile "$build"
rm -rf "$stage"
cmake --install "$build" --prefix "$stage" --strip
deploy_qt
stage_licences
# Apple silicon runs only signed code. "-" is an ad hoc signature.
codesign --force --deep --sign "${WORDHALL_SIGNING_IDENTITY:--}" "$app"
try_programs

ln -s /Applications "$stage/Applications"
mkdir -p "$dist"
hdiutil create -volname Wordhall -srcfolder "$stage" -format UDZO -ov \
    "$dist/wordhall-$version-macos-$(uname -m).dmg"
