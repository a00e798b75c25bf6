# Gets a JDK or Maven into the user's cache, as fetch.sh does. A folder there is either whole or absent.

$downloads = [IO.File]::ReadAllText("$PSScriptRoot\downloads.properties") | ConvertFrom-StringData
$tools = [IO.Path]::GetFullPath($(if ($env:ISPAR_HOME) { "$env:ISPAR_HOME\cache\tools" } else { "$env:LOCALAPPDATA\ispar\tools" }))

# Invoke-WebRequest is many times slower when it shows progress, and shows none through a pipe.
function Save-Download($address, $file, $showsProgress) {
    $request = [Net.WebRequest]::Create($address)
    $request.Timeout = 20000
    if ($request -is [Net.HttpWebRequest]) { $request.ReadWriteTimeout = 60000 }
    $response = $request.GetResponse()
    $out = [IO.File]::Create($file)
    try {
        $in = $response.GetResponseStream()
        $buffer = New-Object byte[] 262144
        $shown = -1
        while (($count = $in.Read($buffer, 0, $buffer.Length)) -gt 0) {
            $out.Write($buffer, 0, $count)
            $megabytes = $out.Position -shr 20
            if ($showsProgress -and $megabytes -ne $shown) {
                [Console]::Error.Write("`r  $megabytes of $($response.ContentLength -shr 20) MB")
                $shown = $megabytes
            }
        }
    } finally {
        if ($showsProgress) { [Console]::Error.WriteLine() }
        $out.Dispose()
        $response.Dispose()
    }
}

# Unpacks a zip file as a folder that holds a program. Its checksum is in FILE.SUFFIX.
function Install-Tool($folder, $site, $file, $algorithm, $suffix, $program, $remedy) {
    if ($env:ISPAR_DOWNLOADS) { $site = $env:ISPAR_DOWNLOADS.TrimEnd('/') }
    $shown = $site -replace '//[^/]*@', '//'
    # A fetch that was killed outright could not tidy up.
    Get-ChildItem -LiteralPath $tools -Filter 'partial.*' -ErrorAction SilentlyContinue |
        Where-Object { -not (Get-Process -Id $_.Extension.TrimStart('.') -ErrorAction SilentlyContinue) } |
        ForEach-Object { [IO.Directory]::Delete($_.FullName, $true) }
    $partial = "$tools\partial.$PID"
    try { [void][IO.Directory]::CreateDirectory($partial) }
    catch { throw "can't write to $tools. Set ISPAR_HOME to a folder that can be written." }
    try {
        Say "fetching $shown/$file into $tools; this happens only once..."
        try {
            Save-Download "$site/$file.$suffix" "$partial\checksum" $false
            Save-Download "$site/$file" "$partial\archive.zip" (-not [Console]::IsErrorRedirected)
        } catch {
            throw "can't fetch $file from $shown ($($_.Exception.GetBaseException().Message)). $remedy"
        }
        $published = ([IO.File]::ReadAllText("$partial\checksum").Trim() -split '\s')[0]
        if ($published -ne (Get-FileHash -LiteralPath "$partial\archive.zip" -Algorithm $algorithm).Hash) {
            throw "$file does not match its checksum, so it was thrown away. Try again. $remedy"
        }
        Add-Type -AssemblyName System.IO.Compression.FileSystem
        [IO.Compression.ZipFile]::ExtractToDirectory("$partial\archive.zip", "$partial\unpacked")
        $unpacked = [IO.Directory]::GetDirectories("$partial\unpacked") | Select-Object -First 1
        if (-not [IO.File]::Exists("$unpacked\$program")) { throw "$file holds no $program. $remedy" }
        # Another launcher may have got there first.
        if (-not [IO.File]::Exists("$folder\$program")) {
            if ([IO.Directory]::Exists($folder)) { [IO.Directory]::Delete($folder, $true) }
            [IO.Directory]::Move($unpacked, $folder)
        }
    } finally {
        [IO.Directory]::Delete($partial, $true)
    }
}

function Get-FetchedJdk {
    $folder = "$tools\jdk-$($downloads.jdk_release)"
    if (-not [IO.File]::Exists("$folder\bin\javac.exe")) {
        Say 'no JDK 25 found.'
        # Also on Arm, which runs it: the window has no native code for Windows on Arm.
        Install-Tool $folder $downloads.jdk_site "OpenJDK25U-jdk_x64_windows_hotspot_$($downloads.jdk_release).zip" SHA256 sha256.txt 'bin\javac.exe' `
            'Install a JDK 25 (winget install EclipseAdoptium.Temurin.25.JDK), or set JAVA_HOME to yours.'
    }
    $folder
}

function Get-FetchedMaven {
    $folder = "$tools\maven-$($downloads.maven_release)"
    if (-not [IO.File]::Exists("$folder\bin\mvn.cmd")) {
        Say 'no Maven 3.8.7 or later found.'
        Install-Tool $folder $downloads.maven_site "apache-maven-$($downloads.maven_release)-bin.zip" SHA512 sha512 'bin\mvn.cmd' `
            'Install Maven 3.8.7 or later from https://maven.apache.org.'
    }
    "$folder\bin\mvn.cmd"
}
