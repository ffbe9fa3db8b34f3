# cmake -DROOT=FOLDER -P check.cmake
# Fails on every include under ROOT that runs the wrong way.
cmake_minimum_required(VERSION 3.22)

# From the bottom. A file may include its own folder and those before it.
set(folders
    gpu/base
    gpu/color
    gpu/language
    gpu/language/dctl
    gpu/language/translate
    gpu/language/dry_run
    gpu/device
    gpu/cuda
    gpu/opencl
    gpu/backends
    gpu/fourier
    gpu/plan
    gpu/kernel
    gpu/kernel/pixel
    gpu/kernel/native
    gpu/library
    gpu/check
    gpu/tune
    gpu/graph
    gpu/run
    gpu/profile
    gpu/session
    gpu/worker
    gpu/debug
    gpu/inspect
    gpu/display
    gpu/server

    widgets
    widgets/viewport
    widgets/tools
    widgets/editor
    widgets/parameters
    widgets/scopes
    widgets/stack
    widgets/gallery
    widgets/inspector
    widgets/timeline
    widgets/panels

    app/files
    app/files/read
    app/files/write
    app/files/video
    app/files/video/ffmpeg
    app/files/clips
    app/project
    app/python
    app/batch
    app/compare
    app/cases
    app/export
    app/tuning
    app/settings
    app/doctor
    app/window
    app/desktop
    app/cli
    app)

file(GLOB_RECURSE files RELATIVE ${ROOT}
    ${ROOT}/gpu/*.h ${ROOT}/gpu/*.cpp ${ROOT}/widgets/*.h ${ROOT}/widgets/*.cpp ${ROOT}/app/*.h ${ROOT}/app/*.cpp)
if(NOT files)
    message(FATAL_ERROR "There are no sources in '${ROOT}'.")
endif()

set(faults)
foreach(file IN LISTS files)
    cmake_path(GET file PARENT_PATH folder)
    list(FIND folders ${folder} own)
    if(own EQUAL -1)
        list(APPEND faults "${folder} is not in the list of folders.")
        continue()
    endif()
    file(STRINGS ${ROOT}/${file} lines REGEX "^[ \t]*#[ \t]*include" ENCODING UTF-8)
    foreach(line IN LISTS lines)
        if(NOT line MATCHES "[\"<]([^\">]+)[\">]")
            continue()
        endif()
        set(header ${CMAKE_MATCH_1})
        if(EXISTS ${ROOT}/${folder}/${header})
            set(header ${folder}/${header})
        endif()
        cmake_path(NORMAL_PATH header)
        cmake_path(GET header PARENT_PATH used)
        list(FIND folders "${used}" theirs)
        if(theirs GREATER own)
            list(APPEND faults "${file} includes ${header}, but ${used} comes after ${folder}.")
        elseif(used MATCHES "^gpu/kernel/" AND NOT used STREQUAL folder AND NOT file STREQUAL "gpu/library/parse.cpp")
            list(APPEND faults "${file} includes ${header}, but only gpu/library/parse.cpp may know a front end.")
        elseif(theirs EQUAL -1 AND header MATCHES "^(gpu|widgets|app|tests)/")
            list(APPEND faults "${file} includes ${header}, whose folder is not in the list.")
        endif()
    endforeach()
endforeach()

if(faults)
    list(REMOVE_DUPLICATES faults)
    list(JOIN faults "\n  " text)
    message(FATAL_ERROR "The order of folders is in tests/layers/check.cmake.\n  ${text}")
endif()
