@echo off
rem Starts Kibitz: a command on a plain class path, or else the workbench.
setlocal
set "BIN="
if exist "%JAVA_HOME%\bin\java.exe" set "BIN=%JAVA_HOME%\bin\"
if exist "%~dp0jre\bin\java.exe" set "BIN=%~dp0jre\bin\"
set "OWN=%LOCALAPPDATA%\Kibitz\cache\start"
if not exist "%OWN%" mkdir "%OWN%"
set "FLAGS=-Xlog:disable -XX:+UseSerialGC -XX:+AutoCreateSharedArchive --enable-native-access=ALL-UNNAMED"
set FLAGS=%FLAGS% "-XX:CompileCommandFile=%~dp0inlining.txt"

"%BIN%java" --version 2>nul | findstr /r /c:"^[a-z]* 2[5-9]" /c:"^[a-z]* [3-9][0-9]" >nul || (
  echo Kibitz needs Java 25 or newer: install it, or point JAVA_HOME at it. 1>&2
  exit /b 1
)

for %%c in (view list show check find export annotate solve analyze web perft completion) do (
  if "%~1" == "%%c" set "COMMAND=%%c" & goto command
)
set "COMMAND=help"
if not "%~1" == "" if not exist "%~1" goto command

for %%j in ("%~dp0plugins\org.eclipse.equinox.launcher_*.jar") do set "LAUNCHER=%%~j"
start "" "%BIN%javaw" %FLAGS% -Xms320m -Xmn40m -XX:MetaspaceSize=192m "-XX:SharedArchiveFile=%OWN%\workbench.jsa" ^
  "-Dosgi.configuration.area=%OWN%\configuration" %KIBITZ_JAVA_OPTS% -jar "%LAUNCHER%" --open %*
exit /b

:command
rem Kibitz writes UTF-8, so the console gets that code page until the command ends.
for /f "tokens=2 delims=:." %%p in ('chcp') do set "CODE_PAGE=%%p"
chcp 65001 >nul <nul
"%BIN%java" %FLAGS% "-XX:SharedArchiveFile=%OWN%\%COMMAND%.jsa" %KIBITZ_JAVA_OPTS% ^
  -cp "%~dp0plugins\*" org.kibitz.cli.Main %*
set "STATUS=%ERRORLEVEL%"
chcp %CODE_PAGE% >nul <nul
exit /b %STATUS%
