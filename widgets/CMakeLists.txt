find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)

lampwork_sources(sources .)
add_library(lampwork_widgets STATIC ${sources})
target_link_libraries(lampwork_widgets PUBLIC lampwork_display Qt6::Widgets Qt6::OpenGLWidgets ${QSCINTILLA_LIBRARY})
target_precompile_headers(lampwork_widgets PRIVATE <QtWidgets>)
lampwork_embed(lampwork_widgets resources/shaders)
lampwork_embed(lampwork_widgets resources/templates)
qt_add_resources(lampwork_widgets symbols PREFIX / BASE ${PROJECT_SOURCE_DIR}
    FILES ${PROJECT_SOURCE_DIR}/resources/icons/actions.svg)
