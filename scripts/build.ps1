# Builds the checkout if anything has changed, as ./ispar does.

# The folder of the current build's jars. Each build has its own, so a running Ispar outlives the next,
# and the start-up cache, which would silently run old code, can never meet other jars than its own.
function Get-Build($root, $jdk) {
    Set-Location -LiteralPath $root
    $launcher = "$root\target\launcher"
    # A folder's time changes when a file leaves it, so deletions count too.
    $sources = @(Get-Item pom.xml, *\pom.xml, dev\codegen\pom.xml, scripts\jvm\*) + @(Get-Item *\src\main, dev\codegen\src\main | Get-ChildItem -Recurse)
    $changed = ($sources | ForEach-Object { $_.LastWriteTimeUtc.Ticks } | Sort-Object)[-1]
    $builtFor = "$changed $root $jdk $((Get-Item -LiteralPath "$jdk\release").LastWriteTimeUtc.Ticks)"

    $lock = $null
    try {
        while ($true) {
            $stamp = @(Get-Content -LiteralPath "$launcher\stamp-windows" -Encoding UTF8 -ErrorAction SilentlyContinue)
            if ($stamp.Count -eq 2 -and $stamp[0] -eq $builtFor -and (Test-Path -LiteralPath "$launcher\$($stamp[1])")) { return "$launcher\$($stamp[1])" }
            if ($lock) { break }
            [void][IO.Directory]::CreateDirectory($launcher)
            try { $lock = [IO.File]::Open("$launcher\lock-windows", 'OpenOrCreate', 'Write', 'None') }
            catch [IO.IOException] { Start-Sleep 1 }
        }
        $name = "jars-$([DateTime]::UtcNow.Ticks)"
        New-Build $jdk $launcher $name
        Set-Content -LiteralPath "$launcher\stamp-windows" -Encoding UTF8 -Value $builtFor, $name
        "$launcher\$name"
    } finally {
        if ($lock) { $lock.Dispose() }
    }
}

function New-Build($jdk, $launcher, $name) {
    $mvn = Find-Maven $jdk
    Say 'building; this happens only after a change...'
    # That of an earlier version would be run too.
    Remove-Item 'cli\target\quick\cli-*.jar' -ErrorAction SilentlyContinue
    $log = & $mvn --batch-mode --no-transfer-progress --quiet '-Dquick' '-Dmaven.test.skip=true' --projects cli --also-make package
    if ($LASTEXITCODE -ne 0) {
        $log | ForEach-Object { [Console]::Error.WriteLine($_) }
        throw 'the build failed, as shown above.'
    }
    # Windows won't rename a folder whose files are open, which spares the jars of a running Ispar.
    foreach ($old in [IO.Directory]::GetDirectories($launcher, 'jars-*')) {
        try {
            [IO.Directory]::Move($old, "$old-unused")
            [IO.Directory]::Delete("$old-unused", $true)
        } catch { continue }
    }
    $jars = "$launcher\$name"
    [void][IO.Directory]::CreateDirectory("$jars\natives")
    foreach ($jar in (Get-Content 'cli\target\quick\classpath.txt' -Encoding UTF8).Split(';') + (Get-Item 'cli\target\quick\cli-*.jar').FullName) {
        $file = [IO.Path]::GetFileName($jar)
        [IO.File]::Copy($jar, $(if ($file -like '*-natives-*') { "$jars\natives\$file" } else { "$jars\$file" }), $true)
    }
    # Without the cache Ispar only starts more slowly.
    $ErrorActionPreference = 'Continue'
    & "$jdk\bin\java.exe" @(Get-JvmOptions 'common') "-XX:AOTCacheOutput=$jars\start.aot" -cp "$jars\*" `
        org.ispar.cli.StartupTraining "$launcher\rehearsal" 2>&1 | Out-File -LiteralPath "$launcher\build.log"
    if ($LASTEXITCODE -ne 0) { [IO.File]::Delete("$jars\start.aot") }
}
