# Writes a row SERVICE(name) to OUTPUT for each service that the library RUNTIME has for generated code.
execute_process(COMMAND "${NM}" ${OPTION} --defined-only --just-symbol-name "${RUNTIME}" OUTPUT_VARIABLE symbols
                COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "__warpcc_[A-Za-z0-9_]+" services "${symbols}")
list(TRANSFORM services REPLACE ".+" "SERVICE(\\0)\n")
file(WRITE "${OUTPUT}" ${services})
