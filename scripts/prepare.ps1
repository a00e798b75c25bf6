# For ispar.cmd: finds a JDK 25, builds Ispar if anything has changed, and prints "JAVA|JARS".
$ErrorActionPreference = 'Stop'

function Fail($message) {
    [Console]::Error.WriteLine("ispar: $message")
    exit 1
}

function Get-JdkVersion($folder) {
    if (-not $folder -or -not (Test-Path -LiteralPath "$folder\bin\javac.exe")) { return 0 }
    $line = Select-String -LiteralPath "$folder\release" -Pattern '^JAVA_VERSION="(\d+)' -ErrorAction SilentlyContinue
    if ($line) { [int]$line.Matches[0].Groups[1].Value } else { 0 }
}

$script = Get-Item -LiteralPath $PSCommandPath
$root = $script.Directory.Parent.FullName
$candidates = @($env:JAVA_HOME) +
    @(Get-Command javac -All -ErrorAction SilentlyContinue | ForEach-Object { Split-Path (Split-Path $_.Source) }) +
    @(Get-Item "$env:ProgramFiles\*\*jdk*", "$env:ProgramFiles\Zulu\*", "$HOME\.jdks\*" -ErrorAction SilentlyContinue | ForEach-Object FullName)
$jdk = @($candidates | Where-Object { (Get-JdkVersion $_) -eq 25 }) + @($candidates | Where-Object { (Get-JdkVersion $_) -gt 25 }) |
    Select-Object -First 1
if (-not $jdk) { Fail 'no JDK 25 found. Install one (winget install EclipseAdoptium.Temurin.25.JDK), or set JAVA_HOME to yours.' }

Set-Location -LiteralPath $root
$launcher = Join-Path $root 'target\launcher'
$stamp = Join-Path $launcher 'stamp-windows'
$sources = @(Get-Item pom.xml, *\pom.xml) + @(Get-Item *\src\main | Get-ChildItem -Recurse)
$changed = ($sources | Measure-Object LastWriteTimeUtc -Maximum).Maximum.Ticks
# Named by what it was built from, so a running Ispar keeps its own jars.
$jars = Join-Path $launcher "jars-$changed"

if (-not (Test-Path -LiteralPath $stamp) -or (Get-Content -LiteralPath $stamp) -ne $changed) {
    if (-not (Get-Command mvn -ErrorAction SilentlyContinue)) {
        Fail 'Maven builds Ispar, and mvn is not on the PATH. Install Maven 3.8.7 or later from https://maven.apache.org.'
    }
    [Console]::Error.WriteLine('ispar: building; this happens only after a change...')
    $env:JAVA_HOME = $jdk
    $env:MAVEN_OPTS = "--sun-misc-unsafe-memory-access=allow --enable-native-access=ALL-UNNAMED $env:MAVEN_OPTS"
    $log = mvn --batch-mode --no-transfer-progress --quiet '-Dquick' '-Dmaven.test.skip=true' --projects cli --also-make package
    if ($LASTEXITCODE -ne 0) {
        $log | ForEach-Object { [Console]::Error.WriteLine($_) }
        Fail 'the build failed, as shown above.'
    }
    Remove-Item 'target\launcher\jars-*' -Recurse -ErrorAction SilentlyContinue
    New-Item -ItemType Directory -Force $jars | Out-Null
    (Get-Content 'cli\target\quick\classpath.txt' -Encoding UTF8).Split(';') | ForEach-Object { Copy-Item -LiteralPath $_ $jars }
    Copy-Item 'cli\target\quick\cli-*.jar' $jars
    Set-Content -LiteralPath $stamp $changed
}
"$jdk\bin\java.exe|$jars"
