# Finds Java, its options and Maven, as toolchain.sh does. Written for the PowerShell 5.1 that Windows has.

function Say($message) { [Console]::Error.WriteLine("ispar: $message") }

# The options of the files jvm\NAME.args. The JVM refuses to start with two collectors, so the user's wins.
function Get-JvmOptions($names, $usersOwn) {
    $hasCollector = "$usersOwn $env:JDK_JAVA_OPTIONS $env:JAVA_TOOL_OPTIONS $env:_JAVA_OPTIONS" -cmatch '-XX:\+Use\w*GC'
    foreach ($name in $names) {
        $file = "$PSScriptRoot\jvm\$name.args"
        if (Test-Path -LiteralPath $file) {
            foreach ($line in Get-Content -LiteralPath $file) {
                if ($line -match '^include (.+)$') { Get-JvmOptions $Matches[1] $usersOwn }
                elseif ($line -match '^-' -and -not ($hasCollector -and $line -cmatch '^-XX:.*GC')) { $line }
            }
        }
    }
}

function Get-JavaVersion($folder, $program) {
    if (-not $folder -or -not [IO.File]::Exists("$folder\bin\$program.exe") -or -not [IO.File]::Exists("$folder\release")) { return 0 }
    if ([IO.File]::ReadAllText("$folder\release") -match '(?m)^JAVA_VERSION="(\d+)') { [int]$Matches[1] } else { 0 }
}

# The folder of an installed Java 25 or later that has a program: javac for a JDK, java for any.
function Find-Installed($program) {
    if ((Get-JavaVersion $env:JAVA_HOME $program) -eq 25) { return $env:JAVA_HOME }
    $usual = "$env:ProgramFiles\*\*jdk*", "$env:ProgramFiles\*\*jre*", "$env:ProgramFiles\Zulu\*", "$HOME\.jdks\*"
    $candidates = @($env:JAVA_HOME) +
        @(Get-Command $program -CommandType Application -All -ErrorAction SilentlyContinue | ForEach-Object { Split-Path (Split-Path $_.Source) }) +
        @(Get-Item $usual -ErrorAction SilentlyContinue | ForEach-Object FullName)
    @($candidates | Where-Object { (Get-JavaVersion $_ $program) -eq 25 }) + @($candidates | Where-Object { (Get-JavaVersion $_ $program) -gt 25 }) |
        Select-Object -First 1
}

# An installed JDK, else the one in the user's cache.
function Find-Jdk {
    $installed = Find-Installed javac
    if ($installed) { return $installed }
    . "$PSScriptRoot\fetch.ps1"
    Get-FetchedJdk
}

# The mvn.cmd of an installed Maven that is new enough, else of the one in the user's cache. It sets what Maven reads.
function Find-Maven($jdk) {
    $env:JAVA_HOME = $jdk
    $env:MAVEN_OPTS = "$(Get-JvmOptions 'common', 'maven' $env:MAVEN_OPTS) $env:MAVEN_OPTS"
    $installed = Get-Command mvn.cmd -ErrorAction SilentlyContinue | Select-Object -First 1
    if ($installed -and "$(& $installed.Source --batch-mode --version)" -notmatch 'Apache Maven 3\.([0-7]\.|8\.[0-6])') { return $installed.Source }
    . "$PSScriptRoot\fetch.ps1"
    Get-FetchedMaven
}
