#!/bin/sh
# Stands in for Node where a test is about the harness alone: it runs a case's entry as a shell script.
# The script sees the version as $VERSION and the name of this file as $RUNTIME.
export VERSION=@VERSION@ RUNTIME="${0##*/}"
case $1 in
  -p) echo "$VERSION $0"; exit ;;
  --version) echo "v$VERSION"; exit ;;
  --require) shift 2; printf '@@nodediff 1 %s\n' '{"start":{}}' '{"file":"entry"}' '{"cache":[]}' >&2 ;;
esac
# The traced run's markers are not shell, and are dropped.
script=$(sed '/^;var{}=/d; s/;typeof __nd[^;]*;//' "$1")
shift
exec /bin/sh -c "$script" sh "$@"
