@echo off
rem Starts Tendigit on the Java of JAVA_HOME, or else of PATH. JAVA_OPTS adds options of your own.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
if defined JAVA_HOME if not exist "%JAVA%.exe" (
  echo tendigit: JAVA_HOME is "%JAVA_HOME%", which has no bin\java.exe 1>&2
  exit /b 2
)
rem Java refuses two collectors, so the user's choice replaces ours.
set "OPTIONS=-%JAVA_OPTS% %JDK_JAVA_OPTIONS% %JAVA_TOOL_OPTIONS%"
set "OPTIONS=%OPTIONS:"=%"
set "COLLECTOR="
if "%OPTIONS:GC=%"=="%OPTIONS%" set "COLLECTOR=-XX:+UseSerialGC"
set "TUNING="
if "%~1"=="script" set "TUNING=-Xmx1g"
rem Java 22 to 24 would take a pipe for a terminal, but for jdk.console.
"%JAVA%" %COLLECTOR% -XX:-UsePerfData -Xlog:disable %TUNING% ^
  --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow ^
  -Dpolyglotimpl.AttachLibraryFailureAction=ignore -Djdk.console=java.base ^
  %JAVA_OPTS% -cp "%~dp0..\lib\*;%~dp0..\lib\on-demand\*" dev.tendigit.cli.Main %*
exit /b %ERRORLEVEL%
