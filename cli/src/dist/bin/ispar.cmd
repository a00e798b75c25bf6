@echo off
rem Runs Ispar on a JDK 25. ISPAR_JAVA_OPTS adds options for the JVM.
setlocal
set "ISPAR_JDK="
for /f "usebackq delims=" %%a in (`powershell -NoProfile -NonInteractive -ExecutionPolicy Bypass -File "%~dp0..\scripts\find-jdk.ps1" ^<nul`) do set "ISPAR_JDK=%%a"
if not defined ISPAR_JDK exit /b 1
"%ISPAR_JDK%\bin\java.exe" --enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 %ISPAR_JAVA_OPTS% -cp "%~dp0..\lib\*" org.ispar.cli.Main %*
exit /b %ERRORLEVEL%
