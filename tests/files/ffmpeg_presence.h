#pragma once

#include "app/files/video/video_clip.h"

#include <QCoreApplication>
#include <QFile>
#include <QStandardPaths>

#include <gtest/gtest.h>

/// Not by hasVideoSupport(), since a helper that is built and does not work must fail the tests.
#define LW_SKIP_WITHOUT_FFMPEG()                                                                             \
    if (QStandardPaths::findExecutable("ffmpeg").isEmpty() ||                                                \
        !QFile::exists(QCoreApplication::applicationDirPath() + "/../libexec/lampwork-video"))               \
    GTEST_SKIP() << "The ffmpeg program is not installed, or this build has no FFmpeg."
