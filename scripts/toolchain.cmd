@echo off
rem Sets the variables that prepare.ps1 prints for the job named in the first argument.
set "ISPAR_READY="
for /f "usebackq delims=" %%a in (`powershell -NoProfile -NonInteractive -ExecutionPolicy Bypass -File "%~dp0prepare.ps1" %1 ^<nul`) do set "%%a"
if not defined ISPAR_READY exit /b 1
exit /b 0
