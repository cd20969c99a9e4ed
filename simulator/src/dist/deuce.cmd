@echo off
rem Runs the Deuce command line. JAVA_HOME chooses the Java, and JAVA_OPTS gives it options.
setlocal DisableDelayedExpansion
set "DEUCE_JAVA=java.exe"
if defined JAVA_HOME set "DEUCE_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if exist "%DEUCE_JAVA%" goto run
if defined JAVA_HOME goto missing
where /q java.exe
if errorlevel 1 goto missing

:run
"%DEUCE_JAVA%" -Xlog:disable -Xlog:all=warning:stderr %JAVA_OPTS% -jar "%~dp0lib\deuce.jar" %*
exit /b %ERRORLEVEL%

:missing
echo deuce: found no Java; install Java 17 or newer, or correct JAVA_HOME 1>&2
exit /b 2
