# Prints the folder of a JDK 25, or says how to get one.
function Get-JdkVersion($folder) {
    if (-not $folder -or -not (Test-Path -LiteralPath "$folder\bin\javac.exe")) { return 0 }
    $line = Select-String -LiteralPath "$folder\release" -Pattern '^JAVA_VERSION="(\d+)' -ErrorAction SilentlyContinue
    if ($line) { [int]$line.Matches[0].Groups[1].Value } else { 0 }
}

$candidates = @($env:JAVA_HOME) +
    @(Get-Command javac -All -ErrorAction SilentlyContinue | ForEach-Object { Split-Path (Split-Path $_.Source) }) +
    @(Get-Item "$env:ProgramFiles\*\*jdk*", "$env:ProgramFiles\Zulu\*", "$HOME\.jdks\*" -ErrorAction SilentlyContinue | ForEach-Object FullName)
$jdk = @($candidates | Where-Object { (Get-JdkVersion $_) -eq 25 }) + @($candidates | Where-Object { (Get-JdkVersion $_) -gt 25 }) |
    Select-Object -First 1
if (-not $jdk) {
    [Console]::Error.WriteLine('ispar: no JDK 25 found. Install one (winget install EclipseAdoptium.Temurin.25.JDK), or set JAVA_HOME to yours.')
    exit 1
}
$jdk
