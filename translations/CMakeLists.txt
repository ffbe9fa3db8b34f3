# Debian keeps Linguist's CMake package apart from its tools, among Qt Designer's headers.
set(qt_programs ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} /usr/lib/qt6/bin)
find_program(LAMPWORK_LRELEASE NAMES lrelease-qt6 lrelease NAMES_PER_DIR HINTS ${qt_programs} REQUIRED)
find_program(LAMPWORK_LUPDATE NAMES lupdate-qt6 lupdate NAMES_PER_DIR HINTS ${qt_programs} REQUIRED)

# Programs find these from their own place, which is the same in the build and once installed.
set(folder ${PROJECT_BINARY_DIR}/share/lampwork/translations)
file(MAKE_DIRECTORY ${folder})
file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
set(compiled)
foreach(catalogue ${catalogues})
    cmake_path(GET catalogue STEM name)
    add_custom_command(OUTPUT ${folder}/${name}.qm DEPENDS ${catalogue} VERBATIM
        COMMAND ${LAMPWORK_LRELEASE} -silent -nounfinished ${catalogue} -qm ${folder}/${name}.qm)
    list(APPEND compiled ${folder}/${name}.qm)
endforeach()
add_custom_target(lampwork_catalogues DEPENDS ${compiled})
add_dependencies(lampwork-worker lampwork_catalogues)
install(FILES ${compiled} DESTINATION share/lampwork/translations)
