# shellcheck shell=bash
# Builds libraries from Debian's source packages into $top/prefix, for Windows and for the web edition. apt keeps
# lists of its own here, so it needs no root and changes nothing of the system's.

sources=${top:?name the folder for the libraries}/sources
prefix=$top/prefix
mkdir -p "$top"/{work,built,logs} "$prefix"/{include,lib/pkgconfig,notices}

source_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$sources/apt/sources.list" -o Dir::Etc::SourceParts="$sources/apt/none" \
        -o Dir::State::Lists="$sources/apt/lists" -o Dir::Cache="$sources/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

# From the same archives as the system's own packages.
list_sources() {
    [[ -z ${sources_are_listed:-} ]] || return 0
    mkdir -p "$sources/apt/lists/partial" "$sources/apt/none"
    # shellcheck disable=SC2016  # apt fills these in
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        'Created-By: Packages' 'Origin: Debian' 'Component: main' | sort -u > "$sources/apt/sources.list"
    [[ -s $sources/apt/sources.list ]] ||
        { echo "apt knows no Debian archive. This needs Debian 12, after apt-get update." >&2 && return 1; }
    source_apt update
    sources_are_listed=yes
}

# download_source PACKAGE, into $sources/PACKAGE. A mirror may lack the newest update, or Debian's patches.
download_source() {
    local package=$1 folder=$sources/$1 release
    [[ ! -e $folder/downloaded ]] || return 0
    list_sources
    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    mkdir -p "$folder"
    (
        cd "$folder" || exit
        source_apt source --download-only "$package" && exit
        rm -f ./*.dsc
        echo "note: the newest $package is not served; taking that of the release itself" >&2
        source_apt source --download-only "$package/$release" && exit
        rm -f ./*.dsc
        echo "note: Debian's patches for $package are not served; taking its authors' archive alone" >&2
        compgen -G './*.orig.tar.*'
    ) > /dev/null
    touch "$folder/downloaded"
}

# unpack_source PACKAGE FOLDER [PATTERN...]. With patterns, only those files, and without Debian's patches.
unpack_source() {
    local from=$sources/$1 folder=$2
    [[ ! -e $folder/.unpacked ]] || return 0
    download_source "$1"
    rm -rf "$folder"
    local descriptions=("$from"/*.dsc) archives=("$from"/*.orig.tar.*)
    if (($# == 2)) && [[ -e ${descriptions[0]} ]]; then
        dpkg-source --no-copy --no-check --extract "${descriptions[0]}" "$folder" > /dev/null
    else
        mkdir -p "$folder"
        tar --extract --file "${archives[0]}" --directory "$folder" --strip-components=1 --wildcards "${@:3}"
    fi
    touch "$folder/.unpacked"
}

# source_version PACKAGE: "1.6.39-2+deb12u5", or "0.42.2" without Debian's patches.
source_version() {
    local files=("$sources/$1"/*.dsc)
    [[ -e ${files[0]} ]] || files=("$sources/$1"/*.orig.tar.*)
    basename "${files[0]}" | sed -E 's/^[^_]*_//; s/\.(dsc|orig\.tar.*)$//'
}

# describe NAME VERSION LIBS [CFLAGS], for pkg-config.
describe() {
    printf 'Name: %s\nDescription: %s\nVersion: %s\nLibs: -L%s %s\nCflags: -I%s %s\n' \
        "$1" "$1" "${2%%[-+]*}" "$prefix/lib" "$3" "$prefix/include" "${4:-}" > "$prefix/lib/pkgconfig/$1.pc"
}

headers() { install -D -m 644 -t "$prefix/include/$1" "${@:2}"; }

# library PACKAGE [PATTERN...] runs its recipe, the function build_PACKAGE, on those files of the source or on all.
library() {
    local package=$1 work=$top/work/$1 recipe version
    recipe=$(declare -f "build_$package" | sha256sum)
    [[ $(cat "$top/built/$package" 2> /dev/null) != "$recipe" ]] || return 0
    echo "== $package"
    unpack_source "$package" "$work" "${@:2}"
    version=$(source_version "$package")
    # In the background only because `set -e` is off in a command that is tested.
    (cd "$work" && "build_$package") > "$top/logs/$package" 2>&1 &
    wait $! || { tail -n 30 "$top/logs/$package" && echo "The rest is in $top/logs/$package" && exit 1; } >&2
    keep_notices "$package" "$work" "$version"
    rm -rf "$work"
    echo "$recipe" > "$top/built/$package"
}

keep_notices() {
    local file
    {
        echo "Built from the source package $1, version $3, by mazebook's own recipe."
        for file in "$2"/{COPYING*,LICEN[CS]E*,License.txt,docs/FTL.TXT,README.ijg,debian/copyright}; do
            [[ ! -f $file ]] || { printf '\n---- %s\n\n' "${file#"$2"/}" && cat "$file"; }
        done
    } > "$prefix/notices/$1.txt"
}
