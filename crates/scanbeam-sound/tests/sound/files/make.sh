#!/bin/sh
# Makes the compressed files of the tests: half a second of 440 Hz on the left and 1,000 Hz on the right.
cd "$(dirname "$0")" || exit
make() { sox -R -n -r "$rate" -c 2 --comment "" "$@" synth 0.5 sine 440 sine 1000 vol 0.8; }
rate=44100; make pair.ogg; make -C 64 pair.mp3
rate=8000; make -b 16 pair.flac
for encoding in ima-adpcm ms-adpcm u-law a-law; do make -e $encoding $encoding.wav; done
