# What NVIDIA's toolkit has and warpcc lacks. Where that toolkit is installed in the system's folders, compilers would
# quietly take these from it, so each name is made to give an error instead.
#
# A row is "title: headers, then -llibraries". A header stops counting once include/ has it, and the libraries stop
# counting with the first header of their row.
set(unsupported_parts
    "NVBLAS: nvblas.h -lnvblas"
    "MTGP32, as it was built without librocrand-dev: curand_mtgp32dc_p_11213.h"
    "cuFFTW: cufftw.h -lcufftw -lcufftw_static"
    "cuSOLVER: cusolverDn.h cusolverSp.h cusolverRf.h cusolverMg.h cusolver_common.h cusolverSp_LOWLEVEL_PREVIEW.h \
     -lcusolver -lcusolver_static -lcusolverMg"
    "cuDNN: cudnn.h cudnn_version.h cudnn_backend.h cudnn_graph.h cudnn_ops.h cudnn_cnn.h cudnn_adv.h -lcudnn"
    "NCCL: nccl.h nccl_device.h -lnccl -lnccl_static"
    "NPP: npp.h nppcore.h nppdefs.h nppi.h npps.h -lnppc -lnppial -lnppicc -lnppidei -lnppif -lnppig -lnppim -lnppist \
     -lnppisu -lnppitc -lnpps"
    "nvJPEG: nvjpeg.h -lnvjpeg"
    "cuFile: cufile.h -lcufile"
    "nvJitLink: nvJitLink.h -lnvJitLink"
    "libNVVM: nvvm.h -lnvvm"
    "the PTX compiler: nvPTXCompiler.h -lnvptxcompiler_static"
    "the fat binary format: nvFatbin.h fatbinary_section.h -lnvfatbin"
    "CUPTI: cupti.h cupti_activity.h cupti_callbacks.h cupti_events.h cupti_metrics.h cupti_result.h cupti_target.h \
     cupti_profiler_target.h nvperf_host.h nvperf_target.h -lcupti -lnvperf_host -lnvperf_target"
    "the types of the driver API's functions: cudaTypedefs.h"
    "interoperation with EGL streams and VDPAU: cuda_egl_interop.h cudaEGL.h cuda_vdpau_interop.h cudaVDPAU.h"
    "the occupancy calculator: cuda_occupancy.h"
    "the rest of NVTX: nvtx3/nvToolsExtCuda.h nvtx3/nvToolsExtSync.h nvToolsExtCuda.h"
    "the internals of NVIDIA's headers: crt/host_config.h crt/mma.h host_config.h cuda_fp16.hpp cuda_bf16.hpp \
     cuda_fp8.hpp cuda_stdint.h device_atomic_functions.hpp vector_functions.hpp")

file(GLOB_RECURSE own_headers CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/include/*")
# src/libs/curand makes one more from this.
find_file(WARPCC_MTGP32_SETS rocrand/rocrand_mtgp32_11213.h HINTS "${CMAKE_BINARY_DIR}/amd64/usr/include")
if(WARPCC_MTGP32_SETS)
  list(APPEND own_headers curand_mtgp32dc_p_11213.h)
endif()

# Stand-ins from an earlier configuration must not outlive their rows.
file(REMOVE_RECURSE "${WARPCC_TOOLKIT}/unsupported")
file(GLOB libraries "${WARPCC_TOOLKIT}/lib64/lib*.so")
foreach(library ${libraries})
  if(EXISTS "${library}")
    file(STRINGS "${library}" is_stand_in LIMIT_INPUT 16 REGEX "^ASSERT")
    if(is_stand_in)
      file(REMOVE "${library}")
    endif()
  endif()
endforeach()

set(hidden "")
foreach(row IN LISTS unsupported_parts)
  string(REGEX MATCH "^([^:]*): (.*)" row "${row}")
  set(reason "is not supported yet: warpcc lacks ${CMAKE_MATCH_1}")
  separate_arguments(names UNIX_COMMAND "${CMAKE_MATCH_2}")
  list(GET names 0 first_header)
  foreach(name ${names})
    if(NOT name MATCHES "^-l(.*)" AND NOT name IN_LIST own_headers)
      toolkit_text(unsupported/${name} "#error \"${name} ${reason}\"\n")
      foreach(folder /usr/include /usr/local/include)
        list(APPEND hidden "{\"name\": \"${folder}/${name}\", \"type\": \"file\", \"external-contents\": \"/dev/null/x\"}")
      endforeach()
    elseif(name MATCHES "^-l(.*)" AND NOT first_header IN_LIST own_headers AND NOT APPLE)
      toolkit_text(lib64/lib${CMAKE_MATCH_1}.so "ASSERT(0, \"${name} ${reason}\");\n")
    endif()
  endforeach()
endforeach()

# The host compiler finds the stand-ins. clang is given this overlay, in which the headers do not exist, so that code
# which asks __has_include goes its other way.
list(JOIN hidden ",\n" hidden)
toolkit_text(unsupported/hidden.json "{\"version\": 0, \"roots\": [\n${hidden}\n]}\n")
