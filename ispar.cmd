@echo off
rem Builds Ispar if anything has changed, then runs it. ISPAR_JAVA_OPTS adds options for the JVM.
setlocal
set "ISPAR_JAVA="
for /f "usebackq tokens=1,2 delims=|" %%a in (`powershell -NoProfile -NonInteractive -ExecutionPolicy Bypass -File "%~dp0scripts\prepare.ps1" ^<nul`) do (
    set "ISPAR_JAVA=%%a"
    set "ISPAR_JARS=%%b"
)
if not defined ISPAR_JAVA exit /b 1
"%ISPAR_JAVA%" --enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 %ISPAR_JAVA_OPTS% -cp "%ISPAR_JARS%\*" org.ispar.cli.Main %*
exit /b %ERRORLEVEL%
