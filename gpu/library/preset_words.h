#pragma once

#include <QStringList>

// A Filter holds its file's own words, which reports, stored files and generated code use. These are
// for showing them.
namespace lw {

struct Kernel;
struct Parameter;

/// Translates the name, help, parameters and choices of one preset.
class PresetWords {
public:
    static constexpr const char* menuContext = "Preset menus";
    static constexpr const char* templateContext = "Kernel templates";
    static QString contextOf(const QString& path);

    /// Leaves everything as it is, unless this is the path of a preset or an example.
    explicit PresetWords(const QString& path = {});

    QString operator()(const QString& english) const;
    QString labelOf(const Parameter& parameter) const;
    bool operator==(const PresetWords&) const = default;

private:
    QByteArray context_;
};

QString shownName(const Kernel& kernel);
QString shownMenu(const Kernel& kernel);
QString shownHelp(const Kernel& kernel);
/// Those of the language that is shown, and then the file's own.
QStringList searchedKeywords(const Kernel& kernel);

} // namespace lw
