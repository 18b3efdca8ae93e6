toolkit_library(cufft SOURCES callbacks.ll devices.c execute.c plan.c planning.c recipe.c staging.c tables.c transform.c
                EXPORTS cufft* LIBRARIES -lm ALIASES cufftemu)
toolkit_variants(cufft steps.c BOTH_PRECISIONS)
target_compile_options(warpcc_cufft PRIVATE -ffp-contract=fast)
set_source_files_properties(callbacks.ll PROPERTIES LANGUAGE C COMPILE_OPTIONS "-xir;-Wno-override-module;-Qunused-arguments")
toolkit_link(${WARPCC_LIB}/libcufft_static_nocallback.a libcufft_static.a)
