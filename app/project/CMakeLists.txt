# Apart, so that the Python module loads no GUI library.
lampwork_sources(sources .)
add_library(lampwork_project STATIC ${sources})
set_target_properties(lampwork_project PROPERTIES AUTOMOC OFF)
target_link_libraries(lampwork_project PUBLIC lampwork_reading)
target_precompile_headers(lampwork_project PRIVATE <QtCore>)
