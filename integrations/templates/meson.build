# Set up with: meson setup build --native-file warpcc.ini
project('saxpy', 'cpp', 'cuda', default_options: ['buildtype=release'])

saxpy = executable('saxpy', 'main.cpp', 'saxpy.cu')
test('saxpy', saxpy)
