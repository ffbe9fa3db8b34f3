#!/usr/bin/env bash
# Blurs photos, file to file, on all cores: 96 large ones beside OpenCV and torchvision, where Python has those,
# and then 100 small ones beside libvips and ImageMagick.
# Usage: ./dev bench-batch PHOTO
set -euo pipefail
lampwork=$1 photo=${2:?name a photo}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export XDG_CACHE_HOME=$work/cache

python3 "$(dirname "$0")/peers/photo_batch.py" "$lampwork" "$photo"

if ! command -v vips >/dev/null || ! command -v convert >/dev/null; then
    echo "libvips or ImageMagick is not installed, so their figures are left out"
    exit
fi
export VIPS_CONCURRENCY=1 MAGICK_THREAD_LIMIT=1
vips thumbnail "$photo" "$work/photo.jpg[Q=95]" 1920 --height 1280 --size force
cd "$work"
mkdir in lampwork libvips imagemagick
for index in $(seq 100); do cp photo.jpg "in/$index.jpg"; done
# Compiling is no part of the time.
"$lampwork" apply photo.jpg -o warm.jpg -f gaussian -p sigma=4

seconds() {
    local TIMEFORMAT=%R
    { time "$@" >/dev/null 2>&1; } 2>&1
}
each_photo() { seq 100 | xargs -P "$(nproc)" -I {} "$@"; }

# Sigma 4 with 25 taps in all three; exp(-4.5) is the bell's height at three sigma.
ours=$(seconds "$lampwork" apply in -o lampwork/ -f gaussian -p sigma=4)
vips=$(seconds each_photo vips gaussblur in/{}.jpg 'libvips/{}.jpg[Q=95]' 4 --min-ampl 0.011 --precision float)
magick=$(seconds each_photo convert in/{}.jpg -blur 12x4 -quality 95 imagemagick/{}.jpg)
for result in "lampwork $ours" "libvips $vips" "imagemagick $magick"; do
    read -r name time <<<"$result"
    vips subtract lampwork/100.jpg "$name/100.jpg" difference.v
    vips abs difference.v size.v
    awk -v name="$name" -v time="$time" -v ours="$ours" -v off="$(vips avg size.v)" 'BEGIN {
        printf "%-12s %6.1f s  %5.2fx our time  mean difference %.2f\n", name, time, time / ours, off
        exit off > 1 }'
done
