@echo off
rem Starts Tendigit on the Java of JAVA_HOME, or else of PATH. JAVA_OPTS adds options of your own.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "TUNING="
if "%~1"=="script" set "TUNING=-Xmx1g"
rem Java 22 to 24 would take a pipe for a terminal, but for jdk.console.
"%JAVA%" -XX:+UseSerialGC -XX:-UsePerfData -Xlog:disable %TUNING% ^
  --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow ^
  -Dpolyglotimpl.AttachLibraryFailureAction=ignore -Djdk.console=java.base ^
  %JAVA_OPTS% -cp "%~dp0..\lib\*;%~dp0..\lib\on-demand\*" dev.tendigit.cli.Main %*
exit /b %ERRORLEVEL%
