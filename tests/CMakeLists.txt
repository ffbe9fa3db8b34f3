find_package(GTest REQUIRED)
include(GoogleTest)

set(CMAKE_AUTOMOC OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

lampwork_sources(sources support)
add_library(lampwork_test_support OBJECT EXCLUDE_FROM_ALL ${sources})
target_link_libraries(lampwork_test_support PUBLIC lampwork_gpu GTest::gmock Qt6::Widgets Qt6::Test)
target_compile_definitions(lampwork_test_support PUBLIC LAMPWORK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(lampwork_test_support PUBLIC -O0)
target_precompile_headers(lampwork_test_support PRIVATE <QtWidgets> <QtTest> <gmock/gmock.h>)

# It is loaded into programs whose sanitizers are linked statically, and so has none of its own.
if(TARGET lampwork_cuda_headers)
    lampwork_sources(sources stand_in_cuda)
    add_library(lampwork_stand_in_cuda SHARED EXCLUDE_FROM_ALL ${sources})
    set_target_properties(lampwork_stand_in_cuda PROPERTIES
        OUTPUT_NAME cuda SOVERSION 1 LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/stand-in-cuda)
    target_link_libraries(lampwork_stand_in_cuda PRIVATE Qt6::Core lampwork_cuda_headers ${CMAKE_DL_LIBS})
    target_compile_options(lampwork_stand_in_cuda PRIVATE -fno-sanitize=all)
    target_link_options(lampwork_stand_in_cuda PRIVATE -fno-sanitize=all)
    set(stand_in lampwork_stand_in_cuda)
endif()

add_library(lampwork_stand_in_opencl MODULE EXCLUDE_FROM_ALL stand_in_opencl/roles.cpp)
set_target_properties(lampwork_stand_in_opencl PROPERTIES
    OUTPUT_NAME roles LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/stand-in-opencl)
target_link_libraries(lampwork_stand_in_opencl PRIVATE Qt6::Core OpenCL ${CMAKE_DL_LIBS})
target_compile_options(lampwork_stand_in_opencl PRIVATE -fno-sanitize=all)
target_link_options(lampwork_stand_in_opencl PRIVATE -fno-sanitize=all)

add_custom_target(tests)

set(test_seconds 300)
if(CMAKE_CXX_FLAGS MATCHES -fsanitize)
    set(test_seconds 1800)
endif()

# One test program from the files of a folder. Those with windows take turns, since a display has one focus.
# PoCL compiles a kernel anew for each size of group, which only the tests of kernels need.
function(lampwork_tests folder)
    cmake_parse_arguments(ARG "WINDOWS;KERNELS" "" LIBRARIES ${ARGN})
    if(NOT ARG_KERNELS)
        set(environment ENVIRONMENT POCL_WORK_GROUP_SPECIALIZATION=0)
    endif()
    if(ARG_WINDOWS)
        # They take turns, so they start first. Otherwise they would be left to run alone at the end.
        set(turns RESOURCE_LOCK display COST 100)
    endif()
    lampwork_sources(sources ${folder})
    if(NOT sources)
        return()
    endif()
    add_executable(${folder}_tests EXCLUDE_FROM_ALL ${sources})
    target_link_libraries(${folder}_tests PRIVATE lampwork_test_support ${ARG_LIBRARIES})
    target_precompile_headers(${folder}_tests REUSE_FROM lampwork_test_support)
    add_dependencies(${folder}_tests lampwork-worker lampwork-decoder ${stand_in})
    add_dependencies(tests ${folder}_tests)
    gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
        PROPERTIES TIMEOUT ${test_seconds} LABELS ${folder} ${turns} ${environment})
endfunction()

add_subdirectory(layers)

lampwork_tests(gpu)
lampwork_tests(native KERNELS)
lampwork_tests(presets KERNELS)
lampwork_tests(files LIBRARIES lampwork_files)
lampwork_tests(widgets WINDOWS LIBRARIES lampwork_widgets)
lampwork_tests(app WINDOWS LIBRARIES lampwork_app PkgConfig::LCMS)
add_dependencies(app_tests lampwork lampwork_stand_in_opencl)

if(TARGET lampwork_cuda_headers)
    lampwork_sources(sources bench)
    add_executable(lampwork_bench EXCLUDE_FROM_ALL ${sources})
    pkg_check_modules(VIPS REQUIRED IMPORTED_TARGET vips-cpp)
    target_link_libraries(lampwork_bench PRIVATE lampwork_app lampwork_cuda_headers PkgConfig::VIPS)
    target_compile_definitions(lampwork_bench PRIVATE LAMPWORK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    set_source_files_properties(bench/vips_bench.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    add_dependencies(lampwork_bench lampwork lampwork-worker lampwork-decoder)
    add_dependencies(tests lampwork_bench)
endif()

lampwork_sources(sources translations)
add_executable(lampwork_translations EXCLUDE_FROM_ALL ${sources})
target_link_libraries(lampwork_translations PRIVATE lampwork_gpu)
target_compile_definitions(lampwork_translations PRIVATE
    LAMPWORK_SOURCE_DIR="${PROJECT_SOURCE_DIR}" LAMPWORK_LUPDATE="${LAMPWORK_LUPDATE}")
add_dependencies(tests lampwork_translations)
add_test(NAME Translations.AreComplete COMMAND lampwork_translations --check)

# Run by hand, from a build of the sanitize preset.
add_executable(lampwork_fuzz EXCLUDE_FROM_ALL fuzz/source_fuzzer.cpp)
target_link_libraries(lampwork_fuzz PRIVATE lampwork_gpu)

if(TARGET lampwork_python)
    add_subdirectory(python)
endif()
