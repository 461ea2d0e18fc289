# Backups of the private MySQL. With the home's secrets, that is all there is to keep.

backed_up_secrets=(secret admin-password)

command_backup() {
  local target=${1:-} name
  [[ -n $target ]] || die "Name a new directory for the backup: ./shortline backup DIRECTORY"
  [[ ! -e $target ]] || die "$target exists already."
  uses_private_mysql || die "Shortline uses a MySQL server of your own. docs/operations.md says how to back it up."
  is_running mysql || die "The private MySQL of $home is not running. Start it with './shortline up'."
  need mysql
  umask 077
  mkdir -p "$(dirname "$target")" || die "Cannot write to $(dirname "$target")."
  partial=$(mktemp -d "${target%/}.partial.XXXXXX")
  trap 'rm -rf "$partial"' EXIT
  "$mysql_dump" --defaults-file="$home/run/mysql-client.cnf" --single-transaction --hex-blob --no-tablespaces shortline |
    gzip --fast >"$partial/shortline.sql.gz"
  for name in "${backed_up_secrets[@]}"; do
    [[ ! -f $home/$name ]] || cp "$home/$name" "$partial"
  done
  # The environment or conf/settings.env may have given another secret than the home's own.
  [[ ! -f $home/run/app.settings ]] || setting_in_use SHORTLINE_SECRET >"$partial/secret"
  mv "$partial" "$target"
  say "Backed up to $target"
}

# The private MySQL runs on after Shortline has been given another.
uses_private_mysql() { [[ ! -f $home/run/app.settings || $(setting_in_use SHORTLINE_MYSQL_URL) == "$(mysql_url shortline)" ]]; }

# Fills a new home only, so it can destroy nothing, and no Redis remembers a later state than the backup's.
command_restore() {
  local source=${1:-} name
  [[ -f $source/shortline.sql.gz ]] || die "Name a directory that './shortline backup' made: ./shortline restore DIRECTORY"
  [[ ! -e $home ]] || die "$home exists already. Set SHORTLINE_HOME to a new directory, or stop it and move it away."
  create_home
  trap 'stop_everything KILL; rm -rf "$home"' EXIT
  start_services mysql
  gzip --decompress <"$source/shortline.sql.gz" | sql shortline || die "The backup in $source could not be read."
  for name in "${backed_up_secrets[@]}"; do
    [[ ! -f $source/$name ]] || write_private "$home/$name" <"$source/$name"
  done
  stop mysql
  trap - EXIT
  say "Restored into $home. Start it with './shortline up'."
}
