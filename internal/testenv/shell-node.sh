#!/bin/sh
# Stands in for Node where a test is about the harness alone: it runs a case's entry as a shell script.
# The script sees the version as $VERSION and the name of this file as $RUNTIME.
export VERSION=@VERSION@ RUNTIME="${0##*/}"
case $1 in
  -p) echo "$VERSION $0"; exit ;;
  --version) echo "v$VERSION"; exit ;;
  --require) shift 2 ;;
esac
# The traced run's marker is not shell, and is dropped.
script=$(sed 's/;typeof __nd[^;]*;//' "$1")
shift
exec /bin/sh -c "$script" sh "$@"
