@echo off
rem Runs the Deuce command line. JAVA_HOME chooses the Java, and JAVA_OPTS gives it options.
setlocal DisableDelayedExpansion
set "DEUCE_JAVA=java.exe"
if defined JAVA_HOME set "DEUCE_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if exist "%DEUCE_JAVA%" goto version
if defined JAVA_HOME goto missing
where /q java.exe
if errorlevel 1 goto missing

:version
rem Java answers with a line such as: openjdk full version "17.0.9+9". Java 8 calls itself 1.8.
set "DEUCE_MAJOR=0"
for /f "tokens=4 delims=.+- " %%v in ('call "%DEUCE_JAVA%" -fullversion 2^>^&1 ^<nul') do set "DEUCE_MAJOR=%%v"
set /a "DEUCE_MAJOR=%DEUCE_MAJOR:"=%" >nul 2>&1 || goto old
if %DEUCE_MAJOR% LSS 17 goto old

rem Deuce prints UTF-8. The console gets its own code page back afterwards. chcp would swallow piped input.
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "DEUCE_PAGE=%%p"
chcp 65001 >nul <nul
"%DEUCE_JAVA%" -Xlog:disable -Xlog:all=warning:stderr %JAVA_OPTS% -jar "%~dp0lib\deuce.jar" %*
set "DEUCE_STATUS=%ERRORLEVEL%"
if defined DEUCE_PAGE chcp %DEUCE_PAGE% >nul <nul
exit /b %DEUCE_STATUS%

:old
echo deuce: needs Java 17 or newer, but "%DEUCE_JAVA%" is older 1>&2
exit /b 2

:missing
echo deuce: found no Java; install Java 17 or newer, or correct JAVA_HOME 1>&2
exit /b 2
