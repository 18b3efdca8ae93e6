# usage: cmake -DLLVM_BIN=FOLDER -DOBJECT=FILE -P Exports.cmake
#
# Prepares the runtime's merged object for os/copies.c: renames the functions that it exports, and lists them in
# exports.h in the working folder.
cmake_minimum_required(VERSION 3.20)
file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/exports.txt" patterns)
list(TRANSFORM patterns REPLACE "\\*" ".*")
list(JOIN patterns "|" exported)
execute_process(COMMAND "${LLVM_BIN}/llvm-nm" --extern-only --defined-only -j "${OBJECT}" OUTPUT_VARIABLE names
                COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\n" ";" names "${names}")
list(FILTER names INCLUDE REGEX "^(${exported})$")
list(REMOVE_ITEM names __warpcc_selected_thread) # nothing outside calls it: it is a place for debuggers to stop

list(TRANSFORM names REPLACE "^.+$" "\\0 own.\\0\n" OUTPUT_VARIABLE renames)
file(WRITE renames.txt ${renames})
execute_process(COMMAND "${LLVM_BIN}/llvm-objcopy" --redefine-syms=renames.txt "${OBJECT}" COMMAND_ERROR_IS_FATAL ANY)

# Copies from different releases work together only if they have the same functions and the same contract with kernels.
file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/../abi/warpcc_abi.h" version REGEX "WARPCC_ABI_VERSION")
string(SHA1 hash "${names}${version}")
string(SUBSTRING ${hash} 0 7 hash)
list(TRANSFORM names REPLACE "^.+$" "EXPORT(\\0)\n")
file(WRITE exports.h "#define EXPORTS_HASH 0x${hash}\n" ${names})
