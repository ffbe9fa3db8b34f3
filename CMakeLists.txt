cmake_minimum_required(VERSION 3.22)
project(Lampwork VERSION 0.1.0 LANGUAGES CXX)

option(LAMPWORK_WERROR "Treat warnings as errors" OFF)
option(LAMPWORK_REQUIRE_CUDA "Fail where the CUDA headers are missing" OFF)
option(LAMPWORK_PYTHON "Have the target lampwork_python, which needs nanobind" OFF)
option(CMAKE_AUTOMOC "Run moc" ON)
set(LAMPWORK_CUDA_ROOT "" CACHE PATH "Folder whose include/ holds cuda.h and nvrtc.h")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# The host code only directs the device, and -O1 builds in two thirds of the time.
set(CMAKE_CXX_FLAGS_RELEASE "-O1")

find_package(Qt6 6.2 REQUIRED COMPONENTS Core Concurrent DBus Gui Widgets OpenGL OpenGLWidgets Test)
find_package(PkgConfig REQUIRED)

# Designated initializers leave out the members whose defaults are wanted.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${LAMPWORK_WERROR}>:-Werror>)
# A unity build includes source files, which GCC then takes for headers.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
include_directories(${PROJECT_SOURCE_DIR})

find_program(MOLD mold)
include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold COMPILER_KNOWS_MOLD)
if(MOLD AND COMPILER_KNOWS_MOLD)
    add_link_options(-fuse-ld=mold)
endif()

# Sets `result` to the C++ files in the given folders and below.
function(lampwork_sources result)
    set(patterns)
    foreach(folder ${ARGN})
        list(APPEND patterns ${folder}/*.cpp ${folder}/*.h)
    endforeach()
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
    set(${result} ${files} PARENT_SCOPE)
endfunction()

# Embeds a folder of the project in `target`, under the same path in Qt's resource system.
function(lampwork_embed target folder)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*)
    string(MAKE_C_IDENTIFIER ${folder} name)
    if(files)
        qt_add_resources(${target} ${name} PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${files})
    endif()
endfunction()

# Programs find the presets from their own place, which is the same in the build and once installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/lampwork)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/kernels ${PROJECT_BINARY_DIR}/share/lampwork/kernels SYMBOLIC)
# So does the offline help, whose pages link to the presets.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/docs ${PROJECT_BINARY_DIR}/share/lampwork/docs SYMBOLIC)
foreach(page README.md CHANGELOG.md)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${page} ${PROJECT_BINARY_DIR}/share/lampwork/${page} SYMBOLIC)
endforeach()

add_subdirectory(gpu)
add_subdirectory(app/files)
add_subdirectory(app/project)
add_subdirectory(translations)
if(LAMPWORK_PYTHON)
    add_subdirectory(app/python)
endif()
# pip builds the module alone.
if(SKBUILD)
    return()
endif()

add_subdirectory(widgets)
add_subdirectory(app)

include(resources/install.cmake)

enable_testing()
add_subdirectory(tests)
