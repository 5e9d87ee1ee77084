#!/usr/bin/env bash
# Builds the Dockerfile with no engine and no registry. Needs root on Debian.
#
#   image.sh base             make the stand-in for the Python image; prints the path of its archive
#   image.sh build REF FILE   build on that, and write an archive for `ctr images import`
#
# The build's pip takes PIP_INDEX_URL and PIP_CERT from the environment.
set -euo pipefail

CACHE=${LAB_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/k8s-lab}
BASE=$CACHE/python-base.tar
work=$(mktemp -d)
trap 'rm -rf --one-file-system "$work"' EXIT

# A store of its own leaves nothing behind, and vfs works on any file system.
buildah() { command buildah --root "$work/store" --runroot "$work/run" --storage-driver vfs "$@"; }

install() {
  dpkg -s buildah debootstrap >/dev/null 2>&1 && return
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends buildah debootstrap
}

base() {
  [[ ! -f $BASE ]] || return 0
  local rootfs=$work/rootfs container
  # In a mount namespace, so that an interrupted run leaves no /proc mounted.
  unshare --mount debootstrap --variant=minbase --include=python3-pip,python3-venv bookworm "$rootfs" >/dev/null
  rm -rf "$rootfs"/var/{cache/apt,lib/apt/lists}/* "$rootfs"/usr/share/{doc,info,locale,man}
  container=$(buildah from scratch)
  buildah add --quiet "$container" "$rootfs" /
  buildah config --env PATH=/usr/local/bin:/usr/bin:/bin "$container"
  mkdir -p "$CACHE"
  buildah commit --quiet --rm "$container" "docker-archive:$BASE.$$"
  mv "$BASE.$$" "$BASE"
}

build() {
  local pip=()
  [[ -z ${PIP_INDEX_URL:-} ]] || pip+=(--build-arg "PIP_INDEX_URL=$PIP_INDEX_URL")
  [[ -z ${PIP_CERT:-} ]] || pip+=(--build-arg PIP_CERT=/run/pip.crt --volume "$PIP_CERT:/run/pip.crt:ro")
  buildah tag "$(buildah pull --quiet "docker-archive:$BASE")" localhost/python-base
  buildah bud --isolation chroot --pull-never --build-arg BASE=localhost/python-base "${pip[@]}" \
    --tag "$1" "$(dirname "$0")/.."
  rm -f "$2"
  buildah push --quiet "$1" "docker-archive:$2:$1"
}

case ${1:-} in
  base) { install; base; } >&2; echo "$BASE" ;;
  build) install; base; build "$2" "$3" ;;
  *) sed -n '2,7s/^# \?//p' "$0"; exit 2 ;;
esac
