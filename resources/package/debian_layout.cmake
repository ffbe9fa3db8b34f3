# Run by CPack on the installed files, to bring them in line with Debian's policy.
set(usr ${CPACK_TEMPORARY_DIRECTORY}/usr)

# NVIDIA's files are not ours to distribute.
file(REMOVE_RECURSE ${usr}/lib)
# Debian's zsh does not read /usr/share/zsh/site-functions.
file(RENAME ${usr}/share/zsh/site-functions ${usr}/share/zsh/vendor-completions)

execute_process(COMMAND date --utc --rfc-email --date ${CPACK_LAMPWORK_RELEASE_DATE}
    OUTPUT_VARIABLE date COMMAND_ERROR_IS_FATAL ANY)
file(WRITE ${usr}/share/doc/lampwork/changelog "lampwork (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Lampwork ${CPACK_PACKAGE_VERSION}.

 -- ${CPACK_DEBIAN_PACKAGE_MAINTAINER}  ${date}")
execute_process(COMMAND gzip -9n ${usr}/share/doc/lampwork/changelog ${usr}/share/man/man1/lampwork.1
    COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND chmod -R u=rwX,go=rX ${usr} COMMAND_ERROR_IS_FATAL ANY)
