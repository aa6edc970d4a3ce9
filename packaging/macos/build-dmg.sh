#!/usr/bin/env bash
# Usage: build-dmg.sh QT_PREFIX QTBASE_SOURCE. Writes dist/wordhall-VERSION-macos-ARCH.dmg.
# Qt's binaries come without their licence texts, so those are taken from its source.
source "$(dirname "$0")/../common.sh"
(($# == 2)) || fail "Usage: build-dmg.sh QT_PREFIX QTBASE_SOURCE"
qt=$1 qt_source=$2
build=$root/build-macos
stage=$build/stage
app=$stage/Wordhall.app

stage_qt_licences() {
    local licences=$app/Contents/Resources/licences
    cp -R "$qt_source/LICENSES" "$licences/qt"
    (cd "$qt_source" && find src -type f \( -iname '*licen[cs]e*' -o -iname 'copying*' \
        -o -iname 'copyright*' -o -name qt_attribution.json \) | cpio -pdm "$licences/qt")
    printf 'Qt\tqtbase\t%s\n' "$("$qt/bin/qmake" -query QT_VERSION)" >"$licences/libraries.tsv"
}

configure "$build" -DWORDHALL_TESTS=OFF -DCMAKE_PREFIX_PATH="$qt" \
    -DCMAKE_OSX_DEPLOYMENT_TARGET="${MACOSX_DEPLOYMENT_TARGET:-13.3}"
compile "$build"
rm -rf "$stage"
cmake --install "$build" --prefix "$stage" --strip
"$qt/bin/macdeployqt" "$app" -executable="$app/Contents/MacOS/wordhall-cli"
stage_qt_licences
# Apple silicon runs only signed code. "-" is an ad hoc signature.
codesign --force --deep --sign "${WORDHALL_SIGNING_IDENTITY:--}" "$app"
WORDHALL_HOME=$build/home "$app/Contents/MacOS/wordhall-cli" solve SUAH --language de | grep haus

ln -s /Applications "$stage/Applications"
mkdir -p "$dist"
hdiutil create -volname Wordhall -srcfolder "$stage" -format UDZO -ov \
    "$dist/wordhall-$version-macos-$(uname -m).dmg"
