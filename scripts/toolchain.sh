# shellcheck shell=sh disable=SC2034
# Finds Java, its options and Maven, for the other scripts. It reads each Java's release file and starts no JVM for that.

# shellcheck disable=SC2154 # The caller sets it.
scripts=$root/scripts
mvn=

# In the C locale, as under cron or in a container, Java can't name a file that has an accent.
# That is also what it gets when a variable names a locale that is not installed, as often over ssh.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
    C | POSIX) export LC_ALL=C.UTF-8 ;;
    *) case $(locale charmap 2>&1) in *LC_ALL*) export LC_ALL=C.UTF-8 ;; esac ;;
esac

fail() {
    printf 'ispar: %s\n' "$1" >&2
    exit 1
}

# Adds to jvm_options those of the file jvm/$1.args, if there is one.
add_options() {
    [ -f "$scripts/jvm/$1.args" ] || return 0
    while read -r option; do
        case $option in
            '' | '#'*) continue ;;
            'include '*)
                add_options "${option#include }"
                continue
                ;;
            # The JVM refuses to start with two collectors.
            -XX:*GC*) case $users_options in *-XX:+Use*GC*) continue ;; esac ;;
        esac
        jvm_options="$jvm_options $option"
    done <"$scripts/jvm/$1.args"
}

# Sets jvm_options to what suits the subcommand $1. The user's own options come later, and win.
tune_for() {
    users_options="${ISPAR_JAVA_OPTS:-} ${JDK_JAVA_OPTIONS:-} ${JAVA_TOOL_OPTIONS:-} ${_JAVA_OPTIONS:-}"
    jvm_options=
    add_options common
    [ ! -d /System/Library/CoreServices ] || add_options macos
    add_options "for-$1"
}

# Follows symbolic links, as readlink -f would; older macOS has none.
real_path() {
    path=$1
    while [ -L "$path" ]; do
        link=$(readlink "$path")
        case $link in
            /*) path=$link ;;
            *) path=$(dirname "$path")/$link ;;
        esac
    done
    printf '%s\n' "$path"
}

# Takes the Java in folder $1 if it has the program $2 and its version matches the pattern $3.
take_java() {
    [ -x "$1/bin/$2" ] && [ -r "$1/release" ] || return 1
    while IFS='="' read -r key _ version _; do
        [ "$key" = JAVA_VERSION ] || continue
        # shellcheck disable=SC2254 # It is a pattern.
        case ${version%%[.-]*} in $3)
            JAVA_HOME=$1
            jdk_version=$version
            export JAVA_HOME
            return 0
            ;;
        esac
    done <"$1/release"
    return 1
}

# Sets JAVA_HOME to an installed Java 25 or later that has the program $1: javac for a JDK, java for any.
find_installed() {
    take_java "${JAVA_HOME:-/nonexistent}" "$1" 25 && return
    on_path=$(real_path "$(command -v "$1" || echo "/nonexistent/bin/$1")")
    for wanted in 25 '2[6-9]' '[3-9][0-9]'; do
        for candidate in "${JAVA_HOME:-/nonexistent}" "${on_path%/bin/*}" \
            /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* /opt/*jdk* \
            /Library/Java/JavaVirtualMachines/*/Contents/Home \
            /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
            "${HOME:-}"/Library/Java/JavaVirtualMachines/*/Contents/Home \
            "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/*; do
            take_java "$candidate" "$1" "$wanted" && return
        done
    done
    return 1
}

# Sets JAVA_HOME to a JDK: an installed one, else the one in the user's cache, which is fetched the first time.
# shellcheck disable=SC2154 # fetch.sh sets the folder.
find_jdk() {
    find_installed javac && return
    . "$scripts/fetch.sh"
    take_java "$fetched_jdk" javac 25 && return
    fetch_jdk
    take_java "$fetched_jdk" javac 25 || fail "$fetched_jdk is not a JDK 25. Delete it, and try again."
}

# Sets mvn to an installed Maven that is new enough, else to the one in the user's cache.
# shellcheck disable=SC2154 # fetch.sh sets the folder.
find_maven() {
    if mvn=$(command -v mvn); then
        case $(cd / && "$mvn" --batch-mode --version 2>/dev/null </dev/null) in
            *'Apache Maven 3.'[0-7].* | *'Apache Maven 3.8.'[0-6]*) ;;
            *) return ;;
        esac
    fi
    . "$scripts/fetch.sh"
    mvn=$fetched_maven/bin/mvn
    [ -x "$mvn" ] || fetch_maven
}

# Runs Maven in the checkout, on the JDK that find_jdk chose.
maven() {
    [ -n "$mvn" ] || find_maven
    users_options="${MAVEN_OPTS:-} ${JDK_JAVA_OPTIONS:-} ${JAVA_TOOL_OPTIONS:-} ${_JAVA_OPTIONS:-}"
    jvm_options=
    add_options common
    add_options maven
    (cd "$root" && MAVEN_OPTS="$jvm_options ${MAVEN_OPTS:-}" exec "$mvn" --batch-mode --no-transfer-progress "$@")
}
