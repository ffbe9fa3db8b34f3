#pragma once

#include "app/cli/options.h"

// Each reads the value of one kind of option, or throws a UsageError that says what it takes.
namespace lw {

QSize parseImageSize(const QString& text);
/// Nothing for `auto`.
std::optional<Backend> parseBackend(const QString& text);
double parseTimeout(const QString& text);
double parseTolerance(const QString& text);
quint64 parseMemory(const QString& text);
std::pair<int, int> parseShard(const QString& text);
KeptMetadata parseKeptMetadata(const QString& text);
std::array<float, 3> parseBackground(const QString& text);
Schedule parseSchedule(const QString& text);
QString parseCodec(const QString& text);
FrameRange parseFrameRange(const QString& text);
double parseDuration(const QString& text);
ClipInfo::Tick parseFrameRate(const QString& text);

} // namespace lw
