set(check -P ${CMAKE_CURRENT_SOURCE_DIR}/check.cmake)
add_test(NAME Layers.IncludesRunOneWay COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} ${check})

# Runs the check on a tree of one file, which includes `header`.
function(lampwork_layer_fault name file header complaint)
    set(root ${CMAKE_CURRENT_BINARY_DIR}/${name})
    file(WRITE ${root}/${file} "#include ${header}\n")
    add_test(NAME Layers.${name} COMMAND ${CMAKE_COMMAND} -DROOT=${root} ${check})
    set_tests_properties(Layers.${name} PROPERTIES PASS_REGULAR_EXPRESSION "CMake Error.*${complaint}")
endfunction()

lampwork_layer_fault(AnIncludeOfALaterFolderFails
    gpu/device/a.h <gpu/cuda/b.h> "gpu/cuda comes after gpu/device")
lampwork_layer_fault(TheWindowMayNotUseTheCommandLine
    app/window/a.cpp [["app/cli/options.h"]] "app/cli comes after app/window")
lampwork_layer_fault(AFolderThatIsNotListedFails
    widgets/novel/a.cpp <QWidget> "widgets/novel is not in the list")
lampwork_layer_fault(NothingAsksWhichFrontEndAKernelHas
    gpu/tune/a.cpp <gpu/kernel/native/b.h> "may know a front end")
