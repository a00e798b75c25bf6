# Prints, as NAME=VALUE, the variables that a batch file needs for its job. toolchain.cmd sets them.
param([ValidateSet('checkout', 'archive', 'maven')] $job)
$ErrorActionPreference = 'Stop'
. "$PSScriptRoot\toolchain.ps1"
$root = Split-Path $PSScriptRoot
$optionFiles = @('common') + @("for-$env:ISPAR_SUBCOMMAND" | Where-Object { $_ -match '^[a-z-]+$' })

function Write-Command($java, $classPath, $cache) {
    $options = @(Get-JvmOptions $optionFiles $env:ISPAR_JAVA_OPTS)
    if ($cache) { $options += @(Get-JvmOptions 'cache-use') + "`"-XX:AOTCache=$cache`"" }
    "ISPAR_JAVA=`"$java\bin\java.exe`" $options -cp `"$classPath`""
}

try {
    if ($job -eq 'maven') {
        "ISPAR_MVN=$(Find-Maven (Find-Jdk))"
        "JAVA_HOME=$env:JAVA_HOME"
        "MAVEN_OPTS=$env:MAVEN_OPTS"
    } elseif ($job -eq 'checkout') {
        . "$PSScriptRoot\build.ps1"
        $jdk = Find-Jdk
        $jars = Get-Build $root $jdk
        Write-Command $jdk "$jars\*;$jars\natives\*" "$jars\start.aot"
    } elseif (Test-Path -LiteralPath "$root\runtime") {
        Write-Command "$root\runtime" "$root\app\ispar.jar" "$root\app\start.aot"
    } else {
        # Only one-file bots and plugins need the compiler.
        $java = Find-Installed javac
        if (-not $java) { $java = Find-Installed java }
        if (-not $java) { throw 'no Java 25 found. Install one (winget install EclipseAdoptium.Temurin.25.JDK), set JAVA_HOME to yours, or use the bundle, which has its own.' }
        Write-Command $java "$root\lib\*"
    }
    'ISPAR_READY=yes'
} catch {
    Say $_.Exception.Message
    exit 1
}
