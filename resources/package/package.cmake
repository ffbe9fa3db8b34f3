# The Debian package that `./dev package` builds.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME lampwork)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench for GPU image filters in OpenCL C and CUDA")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Open an image, stack presets or write your own filter, and see the result as
you type. Lampwork supplies the host code, debugs and tunes kernels, filters
whole folders, and exports a stack as a CMake project.

Kernels run through CUDA where NVIDIA's driver and NVRTC are installed, and
otherwise through OpenCL, on a GPU or on the CPU.")
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

# dpkg-shlibdeps finds what is linked. These lists hold what is loaded or started at run time.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "pocl-opencl-icd | opencl-icd, qt6-qpa-plugins, libgl1, hicolor-icon-theme")
# PoCL again, since another vendor's OpenCL may find no device.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "pocl-opencl-icd, oclgrind, qt6-wayland, qt6-translations-l10n, fonts-dejavu-core, fonts-wqy-microhei | fonts-noto-cjk")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libcuda1 | libcuda.so.1, libnvrtc12 | libnvrtc11.2, libnvjpeg12 | libnvjpeg11, bash-completion")

if(TARGET lampwork_cuda_headers)
    set(CPACK_LAMPWORK_HAS_CUDA ON)
endif()
set(CPACK_LAMPWORK_RELEASE_DATE ${release_date})
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/before_packing.cmake)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_layout.cmake)
include(CPack)
