find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
    OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)
cmake_path(GET Python_EXECUTABLE PARENT_PATH python_programs)
find_program(PATCHELF patchelf HINTS ${python_programs} REQUIRED)

lampwork_sources(sources .)
nanobind_add_module(lampwork_python NOMINSIZE NB_SUPPRESS_WARNINGS ${sources})
set_target_properties(lampwork_python PROPERTIES
    OUTPUT_NAME _core AUTOMOC OFF EXCLUDE_FROM_ALL ON UNITY_BUILD_BATCH_SIZE 0
    BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH $ORIGIN/lib)
set_target_properties(nanobind-static PROPERTIES AUTOMOC OFF)
target_link_libraries(lampwork_python PRIVATE lampwork_project)
target_compile_definitions(lampwork_python PRIVATE QT_NO_KEYWORDS LAMPWORK_VERSION="${PROJECT_VERSION}")
target_link_options(lampwork_python PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
add_dependencies(lampwork_python lampwork-worker)

# A process loads one library of each name, and PyQt and PySide bring a QtCore of their own.
set(private_core ${CMAKE_CURRENT_BINARY_DIR}/libQt6Core-lampwork.so.6)
add_custom_command(TARGET lampwork_python POST_BUILD
    COMMAND ${PATCHELF} --set-soname libQt6Core-lampwork.so.6 --output ${private_core} $<TARGET_FILE:Qt6::Core>
    COMMAND ${PATCHELF} --replace-needed libQt6Core.so.6 libQt6Core-lampwork.so.6 $<TARGET_FILE:lampwork_python>
    BYPRODUCTS ${private_core})

# The package is an installation of its own, laid out as the program's is.
set(only_python COMPONENT python EXCLUDE_FROM_ALL)
install(DIRECTORY lampwork DESTINATION . ${only_python} PATTERN __pycache__ EXCLUDE)
install(TARGETS lampwork_python DESTINATION lampwork ${only_python})
install(FILES ${private_core} DESTINATION lampwork/lib ${only_python})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/kernels DESTINATION lampwork/share/lampwork ${only_python} PATTERN prelude EXCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/resources/package/copyright ${PROJECT_BINARY_DIR}/resources/VkFFT-copyright
    DESTINATION lampwork/share/doc ${only_python})
install(FILES ${PROJECT_BINARY_DIR}/share/lampwork/translations/lampwork_en.qm
    DESTINATION lampwork/share/lampwork/translations ${only_python})
foreach(program lampwork-worker lampwork-decoder lampwork-video)
    if(TARGET ${program})
        add_dependencies(lampwork_python ${program})
        install(TARGETS ${program} DESTINATION lampwork/libexec ${only_python})
    endif()
endforeach()
