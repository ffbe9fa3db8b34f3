# What `cmake --install` puts in place. Programs find the rest from their own place, so the tree can move.
set(release_date 2026-12-25)
set(generated ${PROJECT_BINARY_DIR}/resources)
configure_file(resources/desktop/lampwork.1.in ${generated}/lampwork.1 @ONLY)
configure_file(resources/desktop/metainfo.xml.in ${generated}/local.lampwork.lampwork.metainfo.xml @ONLY)

install(TARGETS lampwork DESTINATION bin)
install(TARGETS lampwork-worker lampwork-decoder DESTINATION libexec)
if(TARGET lampwork-video)
    install(TARGETS lampwork-video DESTINATION libexec)
endif()
install(DIRECTORY kernels DESTINATION share/lampwork PATTERN prelude EXCLUDE)
# The offline help reads them, so they cannot be in share/doc, which a system may leave out.
install(DIRECTORY docs DESTINATION share/lampwork)
install(FILES README.md CHANGELOG.md DESTINATION share/lampwork)
install(FILES resources/desktop/lampwork.desktop DESTINATION share/applications)
install(FILES ${generated}/local.lampwork.lampwork.metainfo.xml DESTINATION share/metainfo)
install(FILES resources/icons/lampwork.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES resources/desktop/mime-types.xml DESTINATION share/mime/packages RENAME lampwork.xml)
install(FILES ${generated}/lampwork.1 DESTINATION share/man/man1)
install(FILES resources/completion/lampwork.bash DESTINATION share/bash-completion/completions RENAME lampwork)
install(FILES resources/completion/lampwork.zsh DESTINATION share/zsh/site-functions RENAME _lampwork)
install(FILES resources/package/copyright ${generated}/VkFFT-copyright DESTINATION share/doc/lampwork)

# What ./dev downloaded would go with the checkout, so the tree gets a copy. Packages leave it out.
if(TARGET lampwork_cuda_headers AND CUDA_HEADERS MATCHES "/\\.deps/cuda/include$")
    cmake_path(GET CUDA_HEADERS PARENT_PATH downloaded_cuda)
    install(DIRECTORY ${downloaded_cuda} DESTINATION lib/lampwork COMPONENT nvrtc)
endif()
install(DIRECTORY .deps/nvjpeg DESTINATION lib/lampwork OPTIONAL COMPONENT nvrtc)

include(resources/package/package.cmake)
