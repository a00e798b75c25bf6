# shellcheck shell=sh disable=SC2154
# Gets a JDK or Maven into the user's cache, for toolchain.sh. A folder there is either whole or absent.

. "$scripts/downloads.properties"

if [ -n "${ISPAR_HOME:-}" ]; then
    tools=$ISPAR_HOME/cache/tools
elif [ -d /System/Library/CoreServices ]; then
    tools=${HOME:-}/Library/Caches/ispar/tools
else
    tools=${XDG_CACHE_HOME:-${HOME:-}/.cache}/ispar/tools
fi
case $tools in /*) ;; *) tools=$PWD/$tools ;; esac
fetched_jdk=$tools/jdk-$jdk_release
fetched_maven=$tools/maven-$maven_release

# Saves the address $1 as the file $2, with a progress bar if $3 is set and someone can see it.
download() {
    [ -t 2 ] || set -- "$1" "$2" ''
    if command -v curl >/dev/null; then
        if [ -n "$3" ]; then bar=--progress-bar; else bar=--silent; fi
        curl "$bar" --show-error --fail --location --proto-redir "=https,${1%%:*}" --globoff \
            --connect-timeout 20 --speed-limit 1000 --speed-time 60 --output "$2" --url "$1"
    else
        wget --quiet ${3:+--show-progress} --tries=1 --timeout=60 --output-document="$2" -- "$1"
    fi
}

# Prints the SHA-$1 of the file $2.
checksum() {
    if command -v "sha$1sum" >/dev/null; then "sha$1sum" <"$2"; else shasum -a "$1" <"$2"; fi | cut -d ' ' -f 1
}

# Usage: fetch FOLDER SITE FILE BITS SUFFIX PROGRAM REMEDY
# The checksum is in FILE.SUFFIX. PROGRAM is what the unpacked folder must hold, and REMEDY what to do if this fails.
fetch() (
    folder=$1 site=${ISPAR_DOWNLOADS:-$2} file=$3 bits=$4 suffix=$5 program=$6 remedy=$7
    site=${site%/}
    shown=$(printf %s "$site" | sed 's|//[^/]*@|//|')
    command -v curl >/dev/null || command -v wget >/dev/null || fail "can't fetch $file without curl or wget. $remedy"

    # A fetch that was killed outright could not tidy up.
    for left in "$tools"/partial.*; do
        kill -0 "${left##*.}" 2>/dev/null || rm -rf "$left"
    done
    partial=$tools/partial.$$
    trap 'rm -rf "$partial"' EXIT
    trap 'exit 130' HUP INT TERM
    mkdir -p "$partial/unpacked" 2>/dev/null || fail "can't write to $tools. Set ISPAR_HOME to a folder that can be written."

    echo "ispar: fetching $shown/$file into $tools; this happens only once..." >&2
    download "$site/$file.$suffix" "$partial/checksum" '' || fail "can't fetch $file.$suffix from $shown. $remedy"
    download "$site/$file" "$partial/archive" bar || fail "can't fetch $file from $shown. $remedy"
    published=$(tr -d '\r' <"$partial/checksum" | tr A-F a-f | awk 'NR == 1 { print $1 }')
    [ "${published:-none}" = "$(checksum "$bits" "$partial/archive")" ] ||
        fail "$file does not match its checksum, so it was thrown away. Try again. $remedy"
    tar -x -z -o -f "$partial/archive" -C "$partial/unpacked" || fail "can't unpack $file. $remedy"

    set -- "$partial"/unpacked/*
    [ ! -d "$1/Contents/Home" ] || set -- "$1/Contents/Home"
    [ -x "$1/$program" ] || fail "$file holds no $program. $remedy"
    [ -x "$folder/$program" ] || rm -rf "$folder"
    # Moved under its own name, it is refused if another launcher got there first, and never lands inside that one's.
    mv "$1" "$partial/${folder##*/}"
    mv "$partial/${folder##*/}" "$tools" 2>/dev/null || [ -x "$folder/$program" ] || fail "can't make $folder. $remedy"
)

fetch_jdk() {
    remedy="Install a JDK 25 (from https://adoptium.net, or the package openjdk-25-jdk), or set JAVA_HOME to yours."
    case $(uname -s) in
        Linux) if [ -f /etc/alpine-release ]; then system=alpine-linux; else system=linux; fi ;;
        Darwin) system=mac ;;
        *) fail "no JDK 25 found, and none can be fetched for $(uname -s). $remedy" ;;
    esac
    case $(uname -m) in
        x86_64 | amd64) processor=x64 ;;
        aarch64 | arm64) processor=aarch64 ;;
        *) fail "no JDK 25 found, and none can be fetched for $(uname -m). $remedy" ;;
    esac
    echo "ispar: no JDK 25 found." >&2
    fetch "$fetched_jdk" "$jdk_site" "OpenJDK25U-jdk_${processor}_${system}_hotspot_$jdk_release.tar.gz" 256 sha256.txt bin/javac \
        "$remedy" </dev/null || exit
}

fetch_maven() {
    echo "ispar: no Maven 3.8.7 or later found." >&2
    fetch "$fetched_maven" "$maven_site" "apache-maven-$maven_release-bin.tar.gz" 512 sha512 bin/mvn \
        "Install Maven 3.8.7 or later (the package maven, or from https://maven.apache.org)." </dev/null || exit
}
