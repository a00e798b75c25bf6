@echo off
rem Runs every test and check. Arguments replace Maven's goal, as in: check spotless:apply
setlocal
call "%~dp0scripts\toolchain.cmd" maven
if errorlevel 1 exit /b 1
cd /d "%~dp0"
set "ISPAR_GOAL="
if "%~1"=="" set "ISPAR_GOAL=--threads 2 verify"
call "%ISPAR_MVN%" --batch-mode --no-transfer-progress %ISPAR_GOAL% %*
exit /b %ERRORLEVEL%
