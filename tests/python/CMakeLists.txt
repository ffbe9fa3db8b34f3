# The tests import the very files that a wheel holds.
add_custom_target(python_package
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${PROJECT_BINARY_DIR}/python
    COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --component python --prefix ${PROJECT_BINARY_DIR}/python
        > /dev/null)
add_dependencies(python_package lampwork_python lampwork)
add_dependencies(tests python_package)

file(GLOB files CONFIGURE_DEPENDS test_*.py)
foreach(file ${files})
    string(REGEX REPLACE ".*/test_(.*)\\.py" "Python.\\1" name ${file})
    add_test(NAME ${name} COMMAND ${Python_EXECUTABLE} -m pytest -q ${file})
    set_tests_properties(${name} PROPERTIES LABELS python TIMEOUT ${test_seconds}
        SKIP_REGULAR_EXPRESSION "\n[0-9]+ skipped in"
        ENVIRONMENT "PYTHONPATH=${PROJECT_BINARY_DIR}/python;LAMPWORK=$<TARGET_FILE:lampwork>;POCL_WORK_GROUP_SPECIALIZATION=0")
endforeach()
