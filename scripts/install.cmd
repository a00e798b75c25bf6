@echo off
rem Installs the libraries, with their sources and Javadoc, in the user's Maven repository. Arguments go to Maven.
call "%~dp0..\check.cmd" --threads 2 -Dquick -Drelease -Dmaven.test.skip=true --projects commands,testkit --also-make %* install
exit /b %ERRORLEVEL%
