#include "gpu/language/dctl/dctl_controls.h"

#include "gpu/base/spelling.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace lw {
namespace {

/// A macro whose arguments are free text, which no preprocessor could take.
struct DctlDeclaration {
    QString word;
    QStringList fields;
    /// Between the braces that follow it.
    QString body;
    qsizetype start = 0;
    qsizetype end = 0;
    Location at;
};

/// From after an opening bracket to its closing one, at the commas outside any other and outside quotes.
QStringList fieldsAt(const QString& text, qsizetype& position)
{
    QStringList fields = {{}};
    bool isQuoted = false;
    for (int depth = 0; position < text.size(); ++position) {
        const QChar each = text[position];
        isQuoted =
            each != u'\n' && isQuoted != (each == u'"' && (isQuoted || fields.back().trimmed().isEmpty()));
        depth += isQuoted ? 0 : QStringView(u"({").contains(each) - QStringView(u")}").contains(each);
        if (depth < 0) {
            ++position;
            std::ranges::transform(fields, fields.begin(),
                                   [](const QString& field) { return field.trimmed(); });
            return fields;
        }
        if (each == u',' && depth == 0 && !isQuoted)
            fields.emplace_back();
        else
            fields.back() += each;
    }
    return {};
}

std::vector<DctlDeclaration> declarationsIn(const QString& text, const QString& path)
{
    static const QRegularExpression next(
        R"(//[^\n]*|/\*.*?\*/|\b(DEFINE_(?:UI_PARAMS|UI_TOOLTIP|LUT|CUBE_LUT|ACES_PARAM|ACES_V2_PARAM))\s*\()",
        QRegularExpression::DotMatchesEverythingOption);
    std::vector<DctlDeclaration> found;
    qsizetype position = 0;
    for (auto match = next.match(text); match.hasMatch(); match = next.match(text, position)) {
        position = match.capturedEnd();
        if (match.captured(1).isEmpty())
            continue;
        const QStringView before = QStringView(text).first(match.capturedStart());
        const Location at{path, int(before.count(u'\n')) + 1, int(before.size() - before.lastIndexOf(u'\n'))};
        DctlDeclaration each{match.captured(1), fieldsAt(text, position), {}, before.size(), position, at};
        if (each.fields.isEmpty())
            throw SourceError(at, Tr::tr("This '%1' is never closed.").arg(each.word));
        if (each.word == "DEFINE_CUBE_LUT") {
            const qsizetype open = text.indexOf(u'{', position);
            position = each.end = text.indexOf(u'}', std::max(open, position)) + 1;
            if (open < 0 || position == 0)
                throw SourceError(at, Tr::tr("This table's numbers should follow between braces."));
            each.body = text.mid(open + 1, position - open - 2);
        }
        if (text.mid(each.end, 1) == ";")
            ++each.end;
        found.push_back(each);
    }
    return found;
}

/// It may neither end its comment nor start an annotation.
QString asAnnotationText(const QString& text)
{
    return text.simplified().replace("*/", "* /").replace(u'@', u'\uff20');
}

class ControlWriter {
public:
    ControlWriter(DctlControls& controls, const std::vector<DctlDeclaration>& all) : controls_(controls)
    {
        for (const DctlDeclaration& each : all) {
            if (each.word == "DEFINE_UI_TOOLTIP")
                tooltips_[each.fields.front()] = each.fields.value(1).remove(u'"');
        }
    }

    /// On one line.
    QString codeFor(const DctlDeclaration& each)
    {
        static const QRegularExpression isPlainAces(R"(IS_PARAMETRIC_ACES_TRANSFORM\s*:\s*0)");
        if (each.word.contains("ACES") && !each.fields.join(' ').contains(isPlainAces))
            throw SourceError(each.at, Tr::tr("A parametric ACES transform needs Resolve's own ACES code."));
        if (each.word == "DEFINE_UI_PARAMS")
            return control(each);
        if (each.word == "DEFINE_LUT") {
            const QString file = each.fields.mid(1).join(", ").remove(u'"');
            return add(each, "Image",
                       "@cube @default " + QFileInfo(each.at.file).absoluteDir().absoluteFilePath(file));
        }
        static const QRegularExpression remark(R"((#|TITLE\b)[^\n]*)");
        if (each.word == "DEFINE_CUBE_LUT")
            return add(each, "Image",
                       "@cube @default " + QString(each.body).remove(remark).trimmed().replace(u'\n', u';'));
        return {};
    }

private:
    QString add(const DctlDeclaration& each, const QString& type, const QString& annotations)
    {
        static const QRegularExpression identifier(R"(\A[A-Za-z_]\w*\z)");
        const QString& name = each.fields.front();
        if (!name.contains(identifier))
            throw SourceError(each.at, Tr::tr("'%1' cannot be the name of a variable.").arg(name));
        // Both branches of a conditional may declare it.
        if (std::ranges::count(controls_.arguments, name, &DctlControls::Argument::name) == 0)
            controls_.arguments.push_back({type, name});
        return "/* @arg " + dctlParameterName(name) + ' ' + annotations + " */";
    }

    QString control(const DctlDeclaration& each)
    {
        const QMap<QString, int> leastFields = {{"DCTLUI_SLIDER_FLOAT", 6}, {"DCTLUI_SLIDER_INT", 6},
                                                {"DCTLUI_VALUE_BOX", 4},    {"DCTLUI_CHECK_BOX", 4},
                                                {"DCTLUI_COMBO_BOX", 6},    {"DCTLUI_COLOR_PICKER", 6}};
        const QStringList& fields = each.fields;
        const QString kind = fields.value(2);
        if (!leastFields.contains(kind))
            throw SourceError(each.at, Tr::tr("There is no kind of control '%1'.").arg(kind) +
                                           suggestion(kind, leastFields.keys()));
        if (fields.size() < leastFields[kind])
            throw SourceError(each.at, Tr::tr("A %1 takes %2 arguments.").arg(kind).arg(leastFields[kind]));
        const QString label = QString(fields[1]).remove(u'"');
        QString said = label.isEmpty() ? QString() : "@label " + asAnnotationText(label);
        if (tooltips_.contains(fields[1]))
            said += " @help " + asAnnotationText(tooltips_[fields[1]]);
        if (kind == "DCTLUI_COMBO_BOX")
            return comboBox(each, said);
        if (kind == "DCTLUI_COLOR_PICKER")
            return add(each, "float3", said + " @color @default " + fields.mid(3, 3).join(' '));
        if (kind.contains("SLIDER"))
            said += " @slider " + fields[4] + ' ' + fields[5];
        const QString type = kind == "DCTLUI_CHECK_BOX"    ? "bool"
                             : kind == "DCTLUI_SLIDER_INT" ? "int"
                                                           : "float";
        return add(each, type, said + " @default " + fields[3]);
    }

    QString comboBox(const DctlDeclaration& each, const QString& said)
    {
        const auto listIn = [&](const QString& field) {
            qsizetype position = 1;
            QStringList items = field.startsWith(u'{') ? fieldsAt(field, position) : QStringList();
            items.removeAll(QString());
            return items;
        };
        const QStringList names = listIn(each.fields[4]);
        const QStringList labels = listIn(each.fields[5]);
        bool isNumber = false;
        const qsizetype chosen =
            names.contains(each.fields[3]) ? names.indexOf(each.fields[3]) : each.fields[3].toInt(&isNumber);
        if (chosen < 0 || chosen >= names.size() || !(isNumber || names.contains(each.fields[3])))
            throw SourceError(
                each.at,
                Tr::tr("A combo box takes the number of its first choice, and two lists between braces."));
        QStringList choices;
        QStringList enumerators;
        for (qsizetype index = 0; index < names.size(); ++index) {
            const QString word = asAnnotationText(labels.value(index))
                                     .remove(u'"')
                                     .remove(u',')
                                     .replace(u' ', u'_')
                                     .replace(u'=', u'\uff1d');
            choices << (word.isEmpty() || choices.contains(word, Qt::CaseInsensitive) ? names[index] : word);
            // Several boxes may offer the same.
            if (const QString enumerator = names[index] + " = " + QString::number(index);
                !enumerators_.contains(enumerator))
                enumerators << *enumerators_.insert(enumerator);
        }
        const QString first = choices[chosen];
        for (qsizetype index = 0; index < choices.size(); ++index)
            choices[index] += '=' + QString::number(index);
        return add(each, "int", said + " @choice " + choices.join(' ') + " @default " + first) +
               (enumerators.isEmpty() ? QString() : "enum { " + enumerators.join(", ") + " };");
    }

    DctlControls& controls_;
    QMap<QString, QString> tooltips_;
    QSet<QString> enumerators_;
};

} // namespace

DctlControls::DctlControls(const QString& dctl, const QString& path)
{
    const std::vector<DctlDeclaration> all = declarationsIn(dctl, path);
    ControlWriter writer(*this, all);
    qsizetype done = 0;
    for (const DctlDeclaration& each : all) {
        const qsizetype lines = QStringView(dctl).mid(each.start, each.end - each.start).count(u'\n');
        code += dctl.mid(done, each.start - done) + writer.codeFor(each).replace(u'\n', u' ') +
                QString(lines, u'\n');
        done = each.end;
    }
    code += dctl.mid(done);
    if (dctl.contains("TIMELINE_FRAME_INDEX"))
        arguments.push_back({"int", "TIMELINE_FRAME_INDEX"});
    if (dctl.contains("TRANSITION_PROGRESS"))
        arguments.push_back({"float", "TRANSITION_PROGRESS"});
}

bool DctlControls::hasTables() const
{
    return std::ranges::count(arguments, "Image", &Argument::type) > 0;
}

QString dctlParameterName(const QString& name)
{
    static const QStringList taken =
        QString("read size kernel global local constant private half filter to Image").split(' ');
    return taken.contains(name) ? name + '_' : name == "TRANSITION_PROGRESS" ? "progress" : name;
}

} // namespace lw
