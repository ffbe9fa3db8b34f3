# Read by CPack when it starts.
if(NOT CPACK_LAMPWORK_HAS_CUDA)
    message(FATAL_ERROR "A package needs the CUDA backend, and this build is OpenCL only. Run ./dev package.")
endif()

# Debian requires a maintainer with an address, and the project has none: .invalid is reserved for that.
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "Lampwork developers <nobody@lampwork.invalid>")
if(DEFINED ENV{DEBFULLNAME} AND DEFINED ENV{DEBEMAIL})
    set(CPACK_DEBIAN_PACKAGE_MAINTAINER "$ENV{DEBFULLNAME} <$ENV{DEBEMAIL}>")
endif()
