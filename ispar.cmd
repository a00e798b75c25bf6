@echo off
rem Gets the tools and builds Ispar if need be, then runs it. ISPAR_JAVA_OPTS adds options for the JVM.
rem cmd.exe interprets a batch file's arguments, so a game launcher must be given the bundle's ispar.exe instead.
setlocal
set "ISPAR_SUBCOMMAND=%~1"
call "%~dp0scripts\toolchain.cmd" checkout
if errorlevel 1 exit /b 1
%ISPAR_JAVA% %ISPAR_JAVA_OPTS% org.ispar.cli.Main %*
exit /b %ERRORLEVEL%
