# Sourced by the other scripts: points JAVA_HOME at a JDK of at least 21. The user's own choice
# stands if it is new enough; otherwise the newest one in the usual places is taken.
kibitz_release() {
  release=0
  [ -x "$1/bin/javac" ] && [ -r "$1/release" ] || return 0
  while IFS= read -r line; do
    case $line in JAVA_VERSION=*) release=${line#*\"} release=${release%%[!0-9]*} ;; esac
  done <"$1/release"
}

kibitz_release "${JAVA_HOME:-}"
newest=$release
if [ "$newest" -lt 21 ]; then
  on_path=$(command -v javac) && on_path=$(readlink -f "$on_path") || on_path=
  for jdk in "${on_path%/bin/javac}" /usr/lib/jvm/* /usr/java/* /opt/* /opt/java/* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home /opt/homebrew/opt/openjdk*/libexec/*/Contents/Home \
    "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/*; do
    kibitz_release "$jdk"
    if [ "$release" -gt "$newest" ]; then newest=$release JAVA_HOME=$jdk; fi
  done
fi
[ "$newest" -ge 21 ] || { echo "Kibitz needs JDK 21 or newer: install one, or point JAVA_HOME at it." >&2; exit 1; }
export JAVA_HOME
