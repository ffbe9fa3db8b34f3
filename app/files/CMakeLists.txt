set(CMAKE_AUTOMOC OFF)

lampwork_sources(sources .)
list(FILTER sources EXCLUDE REGEX "/files/(\\./)?(read|video/ffmpeg)/")

# It only asks the programs below, and so links no library of any format.
set(needs_libraries "/files/(\\./)?(write/.*|.*(_writer|_packer|tags|sample_picture|glass_ball)\\.(cpp|h))$")
set(reading ${sources})
list(FILTER reading EXCLUDE REGEX ${needs_libraries})
add_library(lampwork_reading STATIC ${reading})
target_link_libraries(lampwork_reading PUBLIC lampwork_gpu)
target_compile_options(lampwork_reading PRIVATE "$<$<CONFIG:Release>:-O2;-ftree-vectorize>")

# The Python module can do without image files.
if(NOT SKBUILD)
    set(need REQUIRED)
endif()
pkg_check_modules(SHARED_CODECS ${need} IMPORTED_TARGET exiv2 libtiff-4>=4.5 OpenEXR)
pkg_check_modules(ENCODERS ${need} IMPORTED_TARGET cgif>=0.3 imagequant libisal libjpeg libpng libwebp libwebpmux)
pkg_check_modules(DECODERS ${need} IMPORTED_TARGET
    vips-cpp libavif>=0.11 libheif libjxl libjxl_threads libopenjp2 libraw_r libwebpdemux)
find_library(NETPBM_LIBRARY netpbm ${need})
if(NOT (SHARED_CODECS_FOUND AND ENCODERS_FOUND AND DECODERS_FOUND AND NETPBM_LIBRARY))
    message(WARNING "Some libraries of image formats were not found, so this module reads no image files.")
    return()
endif()

list(FILTER sources INCLUDE REGEX ${needs_libraries})
add_library(lampwork_files STATIC ${sources})
target_link_libraries(lampwork_files PUBLIC lampwork_reading PRIVATE Qt6::Gui PkgConfig::SHARED_CODECS PkgConfig::ENCODERS)

# A program of its own, so that a library's crash costs one file, and only it waits for them all to load.
lampwork_sources(sources read)
add_executable(lampwork-decoder ${sources})
set_target_properties(lampwork-decoder PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec)
target_link_libraries(lampwork-decoder PRIVATE
    lampwork_files Qt6::Gui PkgConfig::SHARED_CODECS PkgConfig::DECODERS ${NETPBM_LIBRARY})
# GLib has a struct member called `signals`.
target_compile_definitions(lampwork-decoder PRIVATE QT_NO_KEYWORDS)
# libnetpbm's header defines many short names.
set_source_files_properties(read/netpbm_decoder.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Likewise, and all else works where FFmpeg is missing. Whatever needs the decoder gets this too.
pkg_check_modules(FFMPEG IMPORTED_TARGET libavformat>=59.27 libavcodec libavutil libswscale)
if(FFMPEG_FOUND)
    lampwork_sources(sources video/ffmpeg)
    add_executable(lampwork-video ${sources})
    set_target_properties(lampwork-video PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec)
    target_link_libraries(lampwork-video PRIVATE lampwork_files PkgConfig::FFMPEG)
    target_link_options(lampwork-video PRIVATE LINKER:--as-needed)
    target_compile_options(lampwork-video PRIVATE "$<$<CONFIG:Release>:-O2;-ftree-vectorize>")
    add_dependencies(lampwork-decoder lampwork-video)
else()
    message(WARNING "FFmpeg 5.1 or later was not found, so this build reads and writes no video.")
endif()

# Unlike other host code, these go through every pixel.
foreach(target lampwork_files lampwork-decoder)
    target_compile_options(${target} PRIVATE "$<$<CONFIG:Release>:-O2;-ftree-vectorize>")
endforeach()
