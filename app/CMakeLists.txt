pkg_check_modules(VIPS REQUIRED IMPORTED_TARGET vips-cpp)

lampwork_sources(sources files)
if(NOT sources)
    return()
endif()
add_library(lampwork_files STATIC ${sources})
set_target_properties(lampwork_files PROPERTIES AUTOMOC OFF)
target_link_libraries(lampwork_files PUBLIC lampwork_gpu PRIVATE Qt6::Gui PkgConfig::VIPS)
# GLib has a struct member called `signals`.
target_compile_definitions(lampwork_files PRIVATE QT_NO_KEYWORDS)
