lampwork_sources(sources batch cases cli compare desktop doctor export settings tuning window)
add_library(lampwork_app STATIC ${sources})
target_link_libraries(lampwork_app PUBLIC lampwork_project lampwork_files lampwork_widgets Qt6::Concurrent)
# Qt's GUI library loads it in any case.
target_link_libraries(lampwork_app PUBLIC Qt6::DBus)
qt_add_resources(lampwork_app icons PREFIX / BASE ${PROJECT_SOURCE_DIR}
    FILES ${PROJECT_SOURCE_DIR}/resources/icons/lampwork.png)
target_precompile_headers(lampwork_app PRIVATE <QtWidgets>)
lampwork_embed(lampwork_app resources/export)

add_executable(lampwork main.cpp)
set_target_properties(lampwork PROPERTIES AUTOMOC OFF RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
target_link_libraries(lampwork PRIVATE lampwork_app)
target_compile_definitions(lampwork PRIVATE LAMPWORK_VERSION="${PROJECT_VERSION}")
add_dependencies(lampwork lampwork-worker lampwork-decoder)
