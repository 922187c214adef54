@echo off
rem Builds the kata command if it is missing or out of date, then runs it. kata is its twin.
setlocal
set "kata=%~dp0."
set "target=%~dp0coach\cli\target"
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME:"=%\bin\java"
set "quickly=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:-UsePerfData"

"%java%" %quickly% -cp "%~dp0coach\checks\target\classes" coach.launch.Ready "%kata%" "%~1" >nul 2>nul
if "%errorlevel%"=="0" goto run
"%java%" %quickly% -m jdk.compiler/com.sun.tools.javac.Main --release 17 --version >nul 2>nul
if not "%errorlevel%"=="0" goto nojdk
"%java%" %quickly% "%~dp0coach\checks\src\main\java\coach\launch\KataJar.java" "%kata%" "%~1"
if not "%errorlevel%"=="0" exit /b 2
"%java%" %quickly% -cp "%~dp0coach\checks\target\classes" coach.launch.Ready "%kata%" "%~1" >nul 2>nul

:run
"%java%" %quickly% -Xms32m -Xlog:disable "-XX:SharedArchiveFile=%target%\kata.jsa" "-Dkata.home=%kata%" -jar "%target%\kata.jar" %*
exit /b %errorlevel%

:nojdk
echo This kata needs a JDK, version 17 or later, and "%java%" is not one: README.md has the line that installs it. 1>&2
exit /b 2
