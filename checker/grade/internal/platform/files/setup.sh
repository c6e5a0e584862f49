#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image.
set -euo pipefail

root=${AUTOGRADER_ROOT:-/autograder}
downloads=${GO_DOWNLOADS:-https://dl.google.com/go}
archive=@GO@.linux-@ARCH@.tar.gz
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export GOTOOLCHAIN=local

new_enough() {
	local version
	version=$("$1" env GOVERSION 2>/dev/null) || return 1
	[[ $version == go* ]] && printf '%s\n' @LANGUAGE@ "${version#go}" | sort --version-sort --check=quiet
}

download_go() {
	if ! command -v curl >/dev/null; then
		apt-get update
		apt-get install --yes curl ca-certificates
	fi
	curl --fail --silent --show-error --location --retry 3 --output "$scratch/go.tar.gz" "$downloads/$archive"
	local sum
	sum=$(curl --fail --silent --show-error --location --retry 3 "$downloads/$archive.sha256")
	echo "${sum%% *}  $scratch/go.tar.gz" | sha256sum --check
	tar -xzf "$scratch/go.tar.gz" -C "$root"
}

rm -rf "$root/go"
if new_enough go; then
	ln -s "$(go env GOROOT)" "$root/go"
else
	download_go
fi
"$root/go/bin/go" version

# Grading the solutions fills the caches, and shows a fault now and not at the deadline.
chmod +x "$root/source/hanpan"
PATH=$root/go/bin:$PATH "$root/source/hanpan" init "$scratch/solved" --solved >/dev/null
if [ -d "$root/source/solved" ]; then
	cp -R "$root/source/solved/." "$scratch/solved"
fi
bash "$root/source/run_autograder" "$scratch/solved" "$scratch/results.json"
if grep -q '"status":"failed"' "$scratch/results.json"; then
	cat "$scratch/results.json"
	echo "The solutions do not pass here. Look at the limits and the cases in the course file." >&2
	exit 1
fi
echo "The solutions pass. The autograder is ready."
