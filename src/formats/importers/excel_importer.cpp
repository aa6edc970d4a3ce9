#include "core/language_data.h"
#include "formats/importers/importers.h"
#include "formats/importers/xml_member.h"
#include "formats/text/text_normalizer.h"

#include <QBitArray>
#include <QDate>
#include <QDir>

#include <algorithm>
#include <utility>

namespace wordhall {
namespace {

/// Excel writes a control character as "_x000D_".
QString excelText(const QString& text)
{
    static const QRegularExpression escape(QStringLiteral("_x([[:xdigit:]]{4})_"));
    return normalizedText(text.contains(u"_x") ? withCodesUnescaped(text, escape) : text);
}

/// The runs of text in the element that has just started, without phonetic guides.
QString richText(XmlMember& xml, QStringView element)
{
    QString text;
    while (xml.next() && !xml.ends(element)) {
        if (xml.starts(u"t"))
            text += xml.elementText();
        else if (xml.starts(u"rPh"))
            xml.skipElement();
    }
    return excelText(text);
}

/// 0 for "A7", 27 for "AB2", and -1 for no reference.
int columnOfReference(QStringView reference)
{
    int column = 0;
    for (const QChar letter : reference.left(3)) {
        if (!isAsciiLetter(letter))
            break;
        column = column * 26 + (letter.toUpper().unicode() - u'A' + 1);
    }
    return column - 1;
}

bool isDateFormat(int id, QString code)
{
    static const QRegularExpression literal(QStringLiteral("\"[^\"]*\"|\\[[^\\]]*\\]|\\\\."));
    return (id >= 14 && id <= 17) || id == 22 ||
           firstOf(code.remove(literal), u"dyDY") < code.size();
}

/// Excel takes the typed words "true" and "false", in its user's language, for truth values.
QString truthWord(bool isTrue, const QString& language)
{
    const QString words = listWords()[bareLanguageCode(language)][u"truth"].toString("false true");
    return words.section(u' ', int(isTrue), int(isTrue));
}

class WorkbookReader {
public:
    explicit WorkbookReader(ImportSource& source) : m_source(source) {}

    Document read(const QString& workbook)
    {
        QHash<QString, QString> sheetParts;
        for (XmlMember xml(m_source, "xl/_rels/" + workbook.section(u'/', -1) + ".rels");
             xml.next();) {
            const QString kind = xml.isStart() ? xml.attribute(u"Type").section(u'/', -1) : "";
            const QString target = xml.attribute(u"Target");
            const QString part =
                QDir::cleanPath(target.startsWith(u'/') ? target.sliced(1) : "xl/" + target);
            if (kind == u"sharedStrings" && m_strings.isEmpty())
                readStrings(part);
            else if (kind == u"styles")
                readStyles(part);
            else if (kind == u"worksheet")
                sheetParts.insert(xml.attribute(u"Id"), part);
        }
        if (sheetParts.isEmpty())
            throw damagedDocument();
        Document document;
        QList<Sheet> hidden;
        for (XmlMember xml(m_source, workbook); xml.next();) {
            if (xml.starts(u"workbookPr") && xml.isOn(u"date1904"))
                m_dayZero = QDate(1904, 1, 1);
            const QString part = xml.starts(u"sheet") ? sheetParts.take(xml.attribute(u"id")) : "";
            if (part.isEmpty())
                continue;
            Sheet sheet{plainLine(xml.attribute(u"name")), readSheet(part)};
            const bool isHidden = xml.attribute(u"state").contains(u"hidden", Qt::CaseInsensitive);
            if (sheet.table.rowCount() > 0)
                (isHidden ? hidden : document.sheets).append(std::move(sheet));
        }
        document.sheets += hidden;
        return document;
    }

private:
    void readStrings(const QString& part)
    {
        for (XmlMember xml(m_source, part); xml.next();) {
            if (xml.starts(u"si"))
                m_strings += richText(xml, u"si");
        }
    }

    void readStyles(const QString& part)
    {
        QHash<int, QString> codes;
        bool areOfCells = false;
        for (XmlMember xml(m_source, part); xml.next() && !xml.ends(u"cellXfs");) {
            const int format = xml.isStart() ? xml.attribute(u"numFmtId").toInt() : 0;
            areOfCells = areOfCells || xml.starts(u"cellXfs");
            if (xml.starts(u"numFmt"))
                codes.insert(format, xml.attribute(u"formatCode").left(100));
            else if (areOfCells && xml.starts(u"xf"))
                m_stylesAreDates.append(isDateFormat(format, codes.value(format)));
        }
    }

    QString sharedString(const QString& number) const
    {
        if (uint(number.toInt()) >= m_strings.size())
            throw damagedDocument();
        return m_strings.at(number.toInt());
    }

    Table readSheet(const QString& part)
    {
        constexpr int lastLine = 1 << 30;
        Table table;
        int line = 0;
        int column = -1;
        QBitArray hiddenColumns(Table::mostColumns);
        for (XmlMember xml(m_source, part); xml.next();) {
            if (xml.starts(u"row")) {
                line = std::max(line + 1, xml.countAttribute(u"r", lastLine));
                column = -1;
                table.startRow(line);
                if (xml.isOn(u"hidden"))
                    xml.skipElement();
            } else if (xml.starts(u"col") && xml.isOn(u"hidden")) {
                const int first = xml.countAttribute(u"min", Table::mostColumns);
                hiddenColumns.fill(true, first - 1,
                                   std::max(first, xml.countAttribute(u"max", Table::mostColumns)));
            } else if (xml.starts(u"c")) {
                column = std::max(column + 1, columnOfReference(xml.attribute(u"r")));
                const QString text = cellText(xml);
                if (!text.isEmpty())
                    m_source.spend(text.size());
                if (column >= hiddenColumns.size() || !hiddenColumns.at(column))
                    table.addCell(column, text);
            }
        }
        return table;
    }

    /// A formula gives its stored value, and is never worked out.
    QString cellText(XmlMember& xml) const
    {
        const QString type = xml.attribute(u"t");
        const bool isDate =
            (type.isEmpty() || type == u"n") && m_stylesAreDates.value(xml.attribute(u"s").toInt());
        QString text;
        while (xml.next() && !xml.ends(u"c")) {
            if (xml.starts(u"is")) {
                text = richText(xml, u"is");
            } else if (xml.starts(u"v")) {
                const QString value = xml.elementText();
                if (value.isEmpty() || type == u"e")
                    continue;
                text = type == u"s"   ? sharedString(value)
                       : type == u"b" ? truthWord(value != u"0", m_source.options().language)
                       : isDate ? m_dayZero.addDays(qint64(std::clamp(value.toDouble(), 0.0, 3e6)))
                                      .toString(Qt::ISODate)
                                : excelText(value);
            }
        }
        return text;
    }

    ImportSource& m_source;
    QStringList m_strings;
    QList<bool> m_stylesAreDates;
    QDate m_dayZero{1899, 12, 30};
};

} // namespace

std::optional<Document> importExcel(ImportSource& source)
{
    const QString workbook =
        source.archive() ? source.archive()->xmlStartingWith("xl/workbook") : "";
    return workbook.isEmpty() ? std::nullopt : std::optional(WorkbookReader(source).read(workbook));
}

} // namespace wordhall
