# Builds the .cu files of a qmake project with warpcc:
#
#   include($$system(warpcc --print-toolkit, lines)/integrations/qmake/warpcc.pri)
#   CUDA_SOURCES += kernels.cu
#
# They get the project's defines, include path and C++ flags. CUDA_FLAGS holds any more options for warpcc.

WARPCC_TOOLKIT = $$clean_path($$PWD/../..)

# Called when the Makefile is written, so it sees the whole project, wherever the include stands.
defineReplace(warpccFlags) {
    msvc {
        # cl's flags include the choice of C runtime, /MD or /MT, which every object must share.
        flags = $(DEFINES) -Xcompiler $$shell_quote($$join(QMAKE_CXXFLAGS, " "))
    } else {
        flags = -forward-unknown-to-host-compiler $(CXXFLAGS)
    }
    CONFIG(debug, debug|release): flags += -G
    return($$flags $(INCPATH) $$CUDA_FLAGS)
}

warpcc.name = warpcc ${QMAKE_FILE_IN}
warpcc.input = CUDA_SOURCES
warpcc.output = ${QMAKE_VAR_OBJECTS_DIR}${QMAKE_FILE_IN_BASE}_cuda$$first(QMAKE_EXT_OBJ)
warpcc.commands = $$shell_quote($$shell_path($$WARPCC_TOOLKIT/bin/nvcc)) ${QMAKE_FUNC_warpccFlags} \
    -c ${QMAKE_FILE_IN} -o ${QMAKE_FILE_OUT}
warpcc.dependency_type = TYPE_C
QMAKE_EXTRA_COMPILERS += warpcc

INCLUDEPATH += $$WARPCC_TOOLKIT/include

# QMAKE_LIBS comes after the project's LIBS, which may need the runtime too.
contains(QT_ARCH, i386): WARPCC_BITS = 32
else: WARPCC_BITS = 64
msvc {
    equals(WARPCC_BITS, 32): QMAKE_LIBDIR += $$WARPCC_TOOLKIT/lib/Win32
    else: QMAKE_LIBDIR += $$WARPCC_TOOLKIT/lib/x64
    QMAKE_LIBS += cudart_static.lib
} else {
    QMAKE_LIBS += $$WARPCC_TOOLKIT/lib$$WARPCC_BITS/libcudart_static.a -lpthread
}
