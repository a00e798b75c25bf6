# shellcheck shell=sh disable=SC2034
# Finds a JDK 25 and Maven, for the other scripts. It reads each JDK's release file and starts no JVM.

# shellcheck disable=SC2154 # The caller sets it.
scripts=$root/scripts

# In the C locale, as under cron or in a container, Java can't name a file that has an accent.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in C | POSIX) export LC_ALL=C.UTF-8 ;; esac

# The modules that programs depend on.
libraries="core protocol dat world capture practice-assets practice client testkit commands"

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

# Takes the JDK in folder $1 if its version matches the pattern $2.
take_jdk() {
    [ -x "$1/bin/javac" ] && [ -r "$1/release" ] || return 1
    while IFS='="' read -r key _ version _; do
        [ "$key" = JAVA_VERSION ] || continue
        # shellcheck disable=SC2254 # It is a pattern.
        case ${version%%[.-]*} in $2)
            JAVA_HOME=$1
            jdk_version=$version
            export JAVA_HOME
            return 0
            ;;
        esac
    done <"$1/release"
    return 1
}

find_jdk() {
    take_jdk "${JAVA_HOME:-/nonexistent}" 25 && return
    on_path=$(real_path "$(command -v javac || echo /nonexistent/bin/javac)")
    for wanted in 25 '2[6-9]' '[3-9][0-9]'; do
        for home in "${JAVA_HOME:-/nonexistent}" "${on_path%/bin/javac}" \
            /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* /opt/*jdk* \
            /Library/Java/JavaVirtualMachines/*/Contents/Home \
            /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
            "${HOME:-}"/Library/Java/JavaVirtualMachines/*/Contents/Home \
            "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/*; do
            take_jdk "$home" "$wanted" && return
        done
    done
    fail "no JDK 25 found. Install one (from https://adoptium.net, or the package openjdk-25-jdk), or set JAVA_HOME to yours."
}

# Runs Maven in the checkout, on the JDK that find_jdk chose.
maven() {
    command -v mvn >/dev/null ||
        fail "Maven builds Ispar, and mvn is not on the PATH. Install Maven 3.8.7 or later (the package maven, or from https://maven.apache.org)."
    users_options="${MAVEN_OPTS:-} ${JDK_JAVA_OPTIONS:-} ${JAVA_TOOL_OPTIONS:-} ${_JAVA_OPTIONS:-}"
    jvm_options=
    add_options common
    add_options maven
    (cd "$root" && MAVEN_OPTS="$jvm_options ${MAVEN_OPTS:-}" exec mvn --batch-mode --no-transfer-progress "$@")
}
