#!/usr/bin/env bash
# Usage: deb-contents.sh [PACKAGE]. Lints the .deb and checks what it holds, without installing it.
source "$(dirname "$0")/check.sh"
package=${1:-$dist/wordhall_${version}_$(dpkg --print-architecture).deb}
usr=$work/usr

need lintian appstream desktop-file-utils
step "Linting ${package##*/}"
lintian --allow-root --fail-on error "$package"
dpkg-deb --extract "$package" "$work"
appstreamcli validate --no-net "$usr/share/metainfo/$app_id.metainfo.xml"
grep -qF "<release version=\"$version\"" "$usr/share/metainfo/$app_id.metainfo.xml" ||
    fail "The metadata does not describe release $version."
desktop-file-validate "$usr/share/applications/$app_id.desktop"

step "Checking its contents"
for file in man/man1/wordhall{,-cli}.1.gz doc/wordhall/{copyright,changelog.gz} \
    icons/hicolor/{16x16,48x48,256x256}/apps/"$app_id".png "mime/packages/$app_id.xml" \
    wordhall/languages/{en,de,fr,es}{.lexicon,.entries,.rcc,-LICENSE.txt} \
    wordhall/languages/common{.rcc,-LICENSE.txt} wordhall/languages/qtbase_{de,fr,es}.qm \
    wordhall/licences/{wordhall,inter-font,andika-font}.txt; do
    [[ -s $usr/share/$file ]] || fail "The package lacks usr/share/$file."
done
grep -o 'docs/screenshots/[^<]*' "$usr/share/metainfo/$app_id.metainfo.xml" | while read -r file; do
    [[ -s $root/$file ]] || fail "The metadata names $file, which does not exist."
done
size=$(du -sb "$usr" | cut -f1)
echo "It installs $size bytes"
((size <= 80000000)) || fail "The install is over 80 MB."

export WORDHALL_HOME=$work/home
expect_output "$version" "$usr/bin/wordhall" --version
expect_languages "$usr/bin/wordhall-cli"
for program in wordhall wordhall-cli; do
    manual=$(zcat "$usr/share/man/man1/$program.1.gz" | sed 's/\\-/-/g')
    for option in $("$usr/bin/$program" --help | grep -oE -- '--[a-z-]+' | grep -v help-all); do
        [[ $manual == *"$option"* ]] || fail "The manual page of $program lacks $option."
    done
done
passed
