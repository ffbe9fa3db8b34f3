find_package(OpenCL REQUIRED)
pkg_check_modules(LCMS REQUIRED IMPORTED_TARGET GLOBAL lcms2>=2.14)
find_path(VKFFT_HEADERS vkFFT.h PATH_SUFFIXES vkFFT VkFFT REQUIRED)
find_path(CUDA_HEADERS nvrtc.h HINTS ${LAMPWORK_CUDA_ROOT}/include PATHS /usr/local/cuda/include
    PATH_SUFFIXES nvidia/cuda_nvrtc/include)
# pip's packages each have a folder of their own.
find_path(CUDA_DRIVER_HEADERS cuda.h HINTS ${CUDA_HEADERS} ${CUDA_HEADERS}/../../cuda_runtime/include NO_DEFAULT_PATH)

lampwork_sources(sources base color language device opencl backends fourier plan kernel library tune graph run profile session worker check debug inspect)
add_library(lampwork_gpu STATIC ${sources})
set_target_properties(lampwork_gpu PROPERTIES AUTOMOC OFF)
target_link_libraries(lampwork_gpu PUBLIC Qt6::Core PRIVATE OpenCL::OpenCL PkgConfig::LCMS ${CMAKE_DL_LIBS})
target_precompile_headers(lampwork_gpu PRIVATE <QtCore>)
lampwork_embed(lampwork_gpu kernels/prelude)

# VkFFT is compiled in, and its licence asks for the notice that its header starts with.
file(READ ${VKFFT_HEADERS}/vkFFT.h vkfft_notice LIMIT 4096)
string(REGEX REPLACE "\n#.*" "" vkfft_notice "${vkfft_notice}")
file(WRITE ${PROJECT_BINARY_DIR}/resources/VkFFT-copyright "${vkfft_notice}")
target_include_directories(lampwork_gpu SYSTEM PRIVATE ${VKFFT_HEADERS})
# VkFFT only prints text, and optimizing it would take minutes. Its macros must reach no other file.
set_source_files_properties(fourier/recipe.cpp PROPERTIES
    COMPILE_OPTIONS -O0 SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)

if(CUDA_HEADERS AND CUDA_DRIVER_HEADERS)
    lampwork_sources(cuda_sources cuda)
    target_sources(lampwork_gpu PRIVATE ${cuda_sources})
    add_library(lampwork_cuda_headers INTERFACE)
    target_include_directories(lampwork_cuda_headers SYSTEM INTERFACE ${CUDA_HEADERS} ${CUDA_DRIVER_HEADERS})
    target_link_libraries(lampwork_gpu PRIVATE lampwork_cuda_headers)
    cmake_path(GET CUDA_HEADERS PARENT_PATH cuda_root)
    target_compile_definitions(lampwork_gpu PUBLIC LAMPWORK_HAS_CUDA)
    # A link, so that the program holds no path of this machine. A toolkit in /usr is found without one.
    file(REMOVE ${PROJECT_BINARY_DIR}/lib/lampwork/cuda)
    if(NOT cuda_root STREQUAL /usr)
        file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/lib/lampwork)
        file(CREATE_LINK ${cuda_root} ${PROJECT_BINARY_DIR}/lib/lampwork/cuda SYMBOLIC)
    endif()
    # Where ./dev puts nvJPEG for a toolkit that lacks it.
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/lib/lampwork)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/.deps/nvjpeg ${PROJECT_BINARY_DIR}/lib/lampwork/nvjpeg SYMBOLIC)
elseif(LAMPWORK_REQUIRE_CUDA)
    message(FATAL_ERROR "cuda.h and nvrtc.h were not found. Run ./dev build, or set LAMPWORK_CUDA_ROOT.")
else()
    message(WARNING "cuda.h and nvrtc.h were not found: this build is OpenCL only.")
endif()

add_executable(lampwork-worker server/main.cpp)
set_target_properties(lampwork-worker PROPERTIES AUTOMOC OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec)
target_link_libraries(lampwork-worker PRIVATE lampwork_gpu)

# Apart, so that the worker loads no GUI library.
lampwork_sources(sources display)
add_library(lampwork_display STATIC ${sources})
target_link_libraries(lampwork_display PUBLIC lampwork_gpu Qt6::Gui)
