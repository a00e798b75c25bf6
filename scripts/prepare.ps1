# For ispar.cmd: finds a JDK 25, builds Ispar if anything has changed, and prints "JAVA|JARS".
$ErrorActionPreference = 'Stop'

function Fail($message) {
    [Console]::Error.WriteLine("ispar: $message")
    exit 1
}

$root = Split-Path $PSScriptRoot
$jdk = & "$PSScriptRoot\find-jdk.ps1"
if (-not $jdk) { exit 1 }

Set-Location -LiteralPath $root
$launcher = Join-Path $root 'target\launcher'
$stamp = Join-Path $launcher 'stamp-windows'
$sources = @(Get-Item pom.xml, *\pom.xml) + @(Get-Item *\src\main, dev\codegen\src\main | Get-ChildItem -Recurse)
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
    Remove-Item 'cli\target\quick\cli-*.jar' -ErrorAction SilentlyContinue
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
