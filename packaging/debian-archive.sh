# shellcheck shell=bash
# Takes sources and programs from Debian's archive without installing them. Sourced after system-packages.sh.

# Runs apt-get in the current folder with package lists of its own, so that it needs neither root nor a change to the
# system's. $1 is "deb" or "deb-src". $2 is a suite, or empty for those of this system.
private_apt() {
    local suite=${2:-"\$(RELEASE)"}
    mkdir -p apt/lists/partial
    apt-get indextargets --format "$1 \$(REPO_URI) $suite \$(COMPONENT)" 'Identifier: Packages' 'Origin: Debian' \
        ${2:+'Label: Debian'} | sort -u >apt/sources.list
    if [ ! -s apt/sources.list ]; then
        echo "Apt knows no Debian archive. On Debian, run \"apt-get update\" first." >&2
        return 1
    fi
    local options=(--quiet -o "Dir::Etc::SourceList=$PWD/apt/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$PWD/apt/lists" -o "Dir::Cache=$PWD/apt" -o "APT::Sandbox::User=$(id -un)")
    apt-get "${options[@]}" update && apt-get "${options[@]}" "${@:3}"
}

# Prints the folder of Debian's source of the package $1, which is downloaded the first time. $2 may name a suite.
debian_source() (
    folder=$(cache_folder)/$1
    if [ ! -d "$folder" ]; then
        mkdir -p "$folder.work"
        cd "$folder.work" || return
        private_apt deb-src "${2:-}" source "$1" >&2 || return
        mv "$1"-*/ "$folder"
        cd ..
        rm -r "$folder.work"
    fi
    echo "$folder"
)

# Prints the folder into which the package $1 of the suite $2 was unpacked, the first time.
debian_files() (
    folder=$(cache_folder)/$1-$2
    if [ ! -d "$folder" ]; then
        mkdir -p "$folder.work"
        cd "$folder.work" || return
        private_apt deb "$2" download "$1/$2" >&2 || return
        dpkg-deb --extract "$1"_*.deb files || return
        mv files "$folder"
        cd ..
        rm -r "$folder.work"
    fi
    echo "$folder"
)
