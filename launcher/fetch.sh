# Downloads go to one cache that all homes share. Nothing here needs root or changes the system.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/shortline

# cached NAME FILL [ARGUMENT...]: makes $cache/NAME, unless it exists, with `FILL DIRECTORY ARGUMENT...`.
# A link publishes the finished directory, so concurrent runs need no lock and never see half of one.
cached() {
  local link=$cache/$1 fill=$2 directory
  shift 2
  [[ -d $link ]] && return
  mkdir -p "$cache" || return
  directory=$link.$(random_hex 4)
  if ! quietly "$fill" "$directory" "$@" || ! ln -sn "$directory" "$link" 2>/dev/null; then
    rm -rf "$directory"
  fi
  [[ -d $link ]]
}

conda_client() { command -v micromamba || command -v mamba || command -v conda; }

can_fetch_from_conda() { conda_client >/dev/null; }

can_fetch_from_debian() { command -v apt-get >/dev/null && command -v dpkg-deb >/dev/null; }

# from_conda DIRECTORY PACKAGE...
from_conda() {
  "$(conda_client)" create --yes --quiet --override-channels --channel conda-forge --prefix "$@"
}

# from_debian DIRECTORY PACKAGE...: unpacks the packages, and what they need that the system lacks.
# Installing them would take root, and would start system-wide servers.
from_debian() {
  local directory=$1 archive
  shift
  local apt=(apt-get --quiet -o Debug::NoLocking=true -o "APT::Sandbox::User=$(id -un)"
    -o "Dir::State::Lists=$directory/apt/lists" -o "Dir::Cache=$directory/apt")
  mkdir -p "$directory"/apt/{lists,archives}/partial || return
  "${apt[@]}" update || return
  "${apt[@]}" install --yes --download-only --reinstall --no-install-recommends "$@" || return
  for archive in "$directory"/apt/archives/*.deb; do
    dpkg-deb --extract "$archive" "$directory/root" || return
  done
  rm -rf "$directory/apt"
  wrap_unpacked_programs "$directory"
}

# Gives each unpacked program a script in bin/ that points it at the unpacked libraries.
wrap_unpacked_programs() {
  local directory=$1 program libraries
  libraries=$(printf '%s:' "$directory"/root/{usr/,}lib/*-linux-gnu*)$directory/root/usr/lib
  mkdir "$directory/bin" || return
  for program in "$directory"/root/usr/{bin,sbin}/*; do
    [[ -x $program ]] || continue
    printf '#!/usr/bin/env bash\nLD_LIBRARY_PATH=%q exec %q "$@"\n' "$libraries" "$program" >"$directory/bin/${program##*/}"
    chmod +x "$directory/bin/${program##*/}"
  done
}
