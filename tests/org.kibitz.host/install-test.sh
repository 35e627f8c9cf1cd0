#!/bin/sh
# Installs the built feature into a copy of the bare IDE host, with the host's own p2 director, and
# lets the host's probe open games there. Needs a display and a finished `mvn verify`.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
. "$here/../../releng/jdk.sh"
site=$here/../../releng/org.kibitz.site/target/repository
work=$here/target/install-test
rm -rf "$work"
cp -a "$here/target/products/host/linux/gtk/x86_64" "$work"
cd "$work"
export XDG_CACHE_HOME="$work/home/cache" XDG_CONFIG_HOME="$work/home/config" XDG_DATA_HOME="$work/home/data"
export NO_AT_BRIDGE=1

host() {
  timeout 300 "$JAVA_HOME/bin/java" --enable-native-access=ALL-UNNAMED \
    -jar plugins/org.eclipse.equinox.launcher_*.jar -consoleLog "$@"
}

host -application org.eclipse.equinox.p2.director \
  -repository "file:$site" -installIU org.kibitz.feature.feature.group
host -data "$work/workspace"
