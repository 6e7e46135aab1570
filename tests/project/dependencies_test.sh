#!/usr/bin/env bash
# A missing dependency stops CMake with the name of its package.
source support/shell.sh

# pkg-config is shown only this folder, which has a link to each library's description.
modules=$SCRATCH/modules
mkdir "$modules"
for folder in $(pkg-config --variable pc_path pkg-config | tr : ' '); do
    if [[ -d $folder ]]; then find "$folder" -name '*.pc' -exec ln -sft "$modules" {} +; fi
done

configure() {
    PKG_CONFIG_LIBDIR=$modules cmake -S .. -B "$SCRATCH/build" -G Ninja -U '*_FOUND' -U 'HYZER_*' \
        -DHYZER_TESTS=ON "$@" 2>&1 | tr -s ' \n' ' '
}

for pair in cglm=libcglm-dev yaml-0.1=libyaml-dev zlib=zlib1g-dev libxxhash=libxxhash-dev \
    jansson=libjansson-dev cmocka=libcmocka-dev sdl2=libsdl2-dev stb=libstb-dev; do
    mv "$modules/${pair%=*}.pc" "$SCRATCH"
    expect 1 "apt install ${pair#*=}" configure
    mv "$SCRATCH/${pair%=*}.pc" "$modules"
done
expect 1 "apt install fonts-quicksand" configure -DHYZER_FONT=
expect 1 "apt install python3-glad" configure -DHYZER_GLAD=

# The scripts install every package that CMake can ask for.
source ../scripts/common.sh
for package in $(grep -oE '[a-z0-9-]+\)$' ../cmake/Dependencies.cmake | grep -E -- '-(dev|config|glad|quicksand)' | tr -d ')'); do
    [[ " ${TEST_PACKAGES[*]} " == *" $package "* ]] || fail "the scripts do not install $package"
done
