@echo off
rem Runs Ispar: on a bundle's own runtime, else on an installed Java 25. ISPAR_JAVA_OPTS adds options for the JVM.
rem cmd.exe interprets a batch file's arguments, so a game launcher must be given the bundle's ispar.exe instead.
setlocal
set "ISPAR_SUBCOMMAND=%~1"
call "%~dp0..\scripts\toolchain.cmd" archive
if errorlevel 1 exit /b 1
%ISPAR_JAVA% %ISPAR_JAVA_OPTS% org.ispar.cli.Main %*
exit /b %ERRORLEVEL%
