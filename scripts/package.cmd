@echo off
rem Builds into target\dist the bundle for this system, the archive that needs a Java 25, and the library jars.
setlocal
call "%~dp0toolchain.cmd" maven
if errorlevel 1 exit /b 1
cd /d "%~dp0.."
call "%ISPAR_MVN%" --batch-mode --quiet -Dquick -Drelease -Dmaven.test.skip=true --projects cli,testkit,dev/bundle --also-make package
if errorlevel 1 exit /b 1
"%JAVA_HOME%\bin\java.exe" -jar dev\bundle\target\quick\bundle.jar .
exit /b %ERRORLEVEL%
