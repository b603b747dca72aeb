@echo off
rem Starts Lodestone. LODESTONE_JDK names the Java to use, and LODESTONE_JAVA_OPTS adds options for it.
setlocal
set "app=%~dp0.."
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java.exe"
if exist "%app%\runtime\bin\java.exe" set "java=%app%\runtime\bin\java.exe"
if defined LODESTONE_JDK set "java=%LODESTONE_JDK%\bin\java.exe"
"%java%" --sun-misc-unsafe-memory-access=allow -XX:-UseCompactObjectHeaders --version >nul 2>&1 || goto missing
"%java%" "@%app%\jvm.options" %LODESTONE_JAVA_OPTS% -jar "%app%\lodestone.jar" %*
exit /b %errorlevel%
:missing
echo lodestone: Java 25 or newer is needed. Get it from https://adoptium.net, and set JAVA_HOME to its folder. 1>&2
exit /b 1
