# Loads every part of the launcher.

root=$(CDPATH='' cd -- "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

source "$root/launcher/messages.sh"
source "$root/launcher/home.sh"
source "$root/launcher/fetch.sh"
source "$root/launcher/programs.sh"
source "$root/launcher/processes.sh"
source "$root/launcher/mysql.sh"
source "$root/launcher/redis.sh"
source "$root/launcher/kafka.sh"
source "$root/launcher/nginx.sh"
source "$root/launcher/services.sh"
source "$root/launcher/settings.sh"
source "$root/launcher/app.sh"
source "$root/launcher/up.sh"
source "$root/launcher/demo.sh"
source "$root/launcher/backup.sh"
source "$root/launcher/k6.sh"
source "$root/launcher/throwaway.sh"
source "$root/launcher/test.sh"
source "$root/launcher/console.sh"
source "$root/launcher/faults.sh"
source "$root/launcher/bench.sh"

use_home "${SHORTLINE_HOME:-$root/.shortline}"
