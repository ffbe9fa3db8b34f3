#include "app/cases/junit.h"

#include <QXmlStreamWriter>

#include <algorithm>
#include <numeric>

namespace lw {
namespace {

/// XML has no way to write most control characters, so they become escapes as on the terminal.
QString fitForXml(const QString& text)
{
    QString fit;
    for (const char32_t each : text.toUcs4()) {
        const bool isAllowed =
            each == '\t' || each == '\n' || (each >= ' ' && each != 0xFFFE && each != 0xFFFF);
        fit += isAllowed ? QString::fromUcs4(&each, 1) : QString("\\x%1").arg(uint(each), 2, 16, QChar('0'));
    }
    return fit;
}

void writeJunitCounts(QXmlStreamWriter& xml, const std::vector<CaseRecord>& records)
{
    using enum CaseRecord::Verdict;
    xml.writeAttribute("tests", QString::number(records.size()));
    for (const auto& [name, verdict] :
         {std::pair("failures", Failed), {"errors", Broken}, {"skipped", Skipped}})
        xml.writeAttribute(name, QString::number(std::ranges::count(records, verdict, &CaseRecord::verdict)));
    const double seconds =
        std::accumulate(records.begin(), records.end(), 0.0,
                        [](double sum, const CaseRecord& each) { return sum + each.seconds; });
    xml.writeAttribute("time", QString::number(seconds, 'f', 3));
}

void writeJunitCase(QXmlStreamWriter& xml, const CaseRecord& record)
{
    using enum CaseRecord::Verdict;
    xml.writeStartElement("testcase");
    xml.writeAttribute("name", fitForXml(record.name));
    xml.writeAttribute("classname", fitForXml(record.target));
    xml.writeAttribute("time", QString::number(record.seconds, 'f', 3));
    if (record.verdict != Passed && record.verdict != Updated) {
        xml.writeStartElement(record.verdict == Failed   ? "failure"
                              : record.verdict == Broken ? "error"
                                                         : "skipped");
        xml.writeAttribute("message", fitForXml(record.reasons.value(0).section('\n', 0, 0)));
        xml.writeCharacters(fitForXml(record.reasons.join('\n')));
        xml.writeEndElement();
    }
    if (!record.printed.isEmpty())
        xml.writeTextElement("system-out", fitForXml(record.printed));
    xml.writeEndElement();
}

} // namespace

QString junitXmlOf(const std::vector<CaseRecord>& records)
{
    QStringList targets;
    std::ranges::transform(records, std::back_inserter(targets), &CaseRecord::target);
    targets.removeDuplicates();
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuites");
    xml.writeAttribute("name", "lampwork");
    writeJunitCounts(xml, records);
    for (const QString& target : std::as_const(targets)) {
        std::vector<CaseRecord> own = records;
        std::erase_if(own, [&](const CaseRecord& each) { return each.target != target; });
        xml.writeStartElement("testsuite");
        xml.writeAttribute("name", fitForXml(target));
        writeJunitCounts(xml, own);
        for (const CaseRecord& record : own)
            writeJunitCase(xml, record);
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return QString::fromUtf8(bytes);
}

} // namespace lw
