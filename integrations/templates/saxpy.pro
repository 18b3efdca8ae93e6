TEMPLATE = app
CONFIG += console c++17
CONFIG -= qt app_bundle

HEADERS += saxpy.h
SOURCES += main.cpp

include($$system(warpcc --print-toolkit, lines)/integrations/qmake/warpcc.pri)
CUDA_SOURCES += saxpy.cu
