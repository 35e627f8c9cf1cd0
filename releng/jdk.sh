# shellcheck shell=sh
# Sourced by the other scripts: points JAVA_HOME, unless it is set, at the JDK on the path.
JAVA_HOME=${JAVA_HOME:-$(java -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java\.home = //p')}
export JAVA_HOME
if [ ! -x "$JAVA_HOME/bin/javac" ] || ! grep -qsE '^JAVA_VERSION="(2[5-9]|[3-9][0-9])' "$JAVA_HOME/release"; then
  echo "Kibitz needs JDK 25 or newer: install one, or point JAVA_HOME at it." >&2
  exit 1
fi
