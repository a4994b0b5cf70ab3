#!/bin/sh
# Signs the Mac archives in a folder and rewrites its checksums. Run it on a Mac:
#   packaging/sign-macos.sh dist                           ad hoc: it starts, after a warning
#   packaging/sign-macos.sh dist IDENTITY NOTARY_PROFILE   with a Developer ID, and notarised
set -eu

entitlements="$(cd "$(dirname "$0")" && pwd)/entitlements.plist"
cd "${1:?name the folder that holds the archives}"
identity="${2:--}"
profile="${3:-}"

if [ "$identity" = - ]; then
    set -- --sign -
else
    set -- --sign "$identity" --timestamp --options runtime --entitlements "$entitlements"
fi

for archive in Cutaway-*-macos-*.zip; do
    scratch="$(mktemp -d)"
    bundle="$scratch/Cutaway/Cutaway.app"
    ditto -x -k "$archive" "$scratch"
    codesign --force "$@" "$bundle"/Contents/Frameworks/*
    codesign --force "$@" "$bundle"
    codesign --verify --deep --strict "$bundle"
    if [ -n "$profile" ]; then
        ditto -c -k --keepParent "$bundle" "$scratch/notary.zip"
        xcrun notarytool submit "$scratch/notary.zip" --keychain-profile "$profile" --wait
        xcrun stapler staple "$bundle"
    fi
    ditto -c -k --norsrc --keepParent "$scratch/Cutaway" "$scratch/signed.zip"
    mv "$scratch/signed.zip" "$archive"
    rm -r "$scratch"
done
shasum -a 256 Cutaway-* > SHA256SUMS
