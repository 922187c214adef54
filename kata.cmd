@echo off
rem Builds the kata command if it is missing, then runs it. After an update, delete coach\cli\target.
setlocal
set "jar=%~dp0coach\cli\target\kata.jar"
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
if exist "%jar%" goto run
where /q mvn || (echo Maven is not installed: README.md has the line that installs it. 1>&2 & exit /b 2)
echo Building kata. The first time, this takes a minute or so. 1>&2
call mvn -B -q -f "%~dp0pom.xml" -pl coach/cli -Dmaven.test.skip package 1>&2 || exit /b 2
:run
"%java%" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms32m "-Dkata.home=%~dp0." -jar "%jar%" %*
exit /b %errorlevel%
