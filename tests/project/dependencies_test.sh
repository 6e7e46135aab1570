#!/usr/bin/env bash
# A missing dependency stops CMake with the name of its package.
source support/shell.sh

# pkg-config is shown only this folder, which has a link to each library's description.
modules=$SCRATCH/modules
mkdir "$modules"
for folder in $(pkg-config --variable pc_path pkg-config | tr : ' '); do
    if [[ -d $folder ]]; then find "$folder" -name '*.pc' -exec ln -sft "$modules" {} +; fi
done

try_cmake() {
    PKG_CONFIG_LIBDIR=$modules cmake -S .. -B "$SCRATCH/build" -G Ninja -U '*_FOUND' -U 'HYZER_*' \
        -DHYZER_TESTS=ON "$@" 2>&1 | tr -s ' \n' ' '
}

for pair in cglm=libcglm-dev yaml-0.1=libyaml-dev zlib=zlib1g-dev libxxhash=libxxhash-dev \
    libutf8proc=libutf8proc-dev jansson=libjansson-dev cmocka=libcmocka-dev sdl2=libsdl2-dev stb=libstb-dev; do
    mv "$modules/${pair%=*}.pc" "$SCRATCH"
    expect 1 "apt install ${pair#*=}" try_cmake
    mv "$SCRATCH/${pair%=*}.pc" "$modules"
done
expect 1 "apt install fonts-quicksand" try_cmake -DHYZER_FONT=
expect 1 "apt install python3-glad" try_cmake -DHYZER_GLAD=

# The scripts install every package that CMake can ask for.
source ../scripts/common.sh
packages=$(sed -nE 's/^ *hyzer_(library|require)\(.* ([a-z0-9-]+)\)$/\2/p' ../cmake/Dependencies.cmake)
[[ $packages == *libsdl2-dev* ]] || fail "CMake's packages were not found"
for package in $packages; do
    [[ " ${TEST_PACKAGES[*]} " == *" $package "* ]] || fail "the scripts do not install $package"
done
