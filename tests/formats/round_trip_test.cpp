#include "format_samples.h"
#include "formats/packs/pack_file.h"
#include "formats/word_list_reader.h"
#include "office_samples.h"
#include "support/test_registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>
#include <QTest>

#include <functional>

using namespace wordhall;
using namespace wordhall::testing;

namespace {

/// The columns that a format is given.
enum class Fields { Words, Clues, All };

class RandomList {
public:
    explicit RandomList(quint32 seed) : m_random(seed) {}

    Rows rows(Fields fields, bool hasPhrases)
    {
        const QStringList categories{word(), word()};
        Rows made;
        for (int count = 6 + below(20); made.size() < count;) {
            // The ending keeps the words distinct.
            QString entry = word() + QChar(u'a' + int(made.size()));
            if (below(5) == 0)
                entry[0] = entry.at(0).toUpper();
            if (hasPhrases && made.size() % 4 == 3)
                entry += (below(2) == 0 ? u' ' : u'-') + word();
            QStringList row{entry};
            if (fields != Fields::Words)
                row +=
                    "a " + word() + QStringList{" ", ", ", " & ", " \"x\" "}.at(below(4)) + word();
            if (fields == Fields::All)
                row << "We " + word() + u' ' + entry + u'.' << categories.at(int(made.size()) % 2);
            made += row;
        }
        return made;
    }

    int below(int bound) { return m_random.bounded(bound); }

private:
    QString word()
    {
        const QString consonants = QStringLiteral("bdfgkmpvzñ");
        const QString vowels = QStringLiteral("aiouéü");
        QString text;
        for (int syllables = 2 + below(3); syllables > 0; --syllables)
            text.append(consonants.at(below(10))).append(vowels.at(below(6)));
        return text;
    }

    QRandomGenerator m_random;
};

QList<WordEntry> entriesOfRows(const Rows& rows)
{
    QList<WordEntry> entries;
    for (const QStringList& row : rows) {
        const QString word = row.first().toLower();
        entries.append({word, row.value(1), Difficulty::Unset,
                        word == row.first() ? QString() : row.first(), row.value(2), row.value(3)});
    }
    return entries;
}

QByteArray joinedRows(const Rows& rows, const QString& between, const QString& lineEnd = "\n",
                      const QString& lineStart = {})
{
    QString text;
    for (const QStringList& row : rows)
        text += lineStart + row.join(between) + lineEnd;
    return text.toUtf8();
}

QByteArray csvOfRows(Rows rows, QChar delimiter)
{
    for (QStringList& row : rows) {
        for (QString& cell : row) {
            if (cell.contains(delimiter) || cell.contains(u'"'))
                cell = u'"' + cell.replace(u'"', QLatin1String("\"\"")) + u'"';
        }
    }
    return joinedRows(rows, delimiter, "\r\n");
}

QByteArray jsonOfRows(const Rows& rows)
{
    const QStringList keys{"word", "hint", "sentence", "category"};
    QJsonArray array;
    for (const QStringList& row : rows) {
        QJsonObject object;
        for (qsizetype column = 0; column < row.size(); ++column)
            object.insert(keys.at(column), row.at(column));
        array.append(row.size() == 1 ? QJsonValue(row.first()) : object);
    }
    return QJsonDocument(array).toJson();
}

QByteArray openTableOfRows(const Rows& rows)
{
    return "<table:table>" +
           markedUp(rows, "<table:table-row>%1</table:table-row>",
                    "<table:table-cell><text:p>%1</text:p></table:table-cell>") +
           "</table:table>";
}

struct ListWriter {
    const char* name;
    /// The most that the format can hold.
    Fields fields;
    std::function<QByteArray(const Rows&)> write;
    bool takesHeader = false;
    bool takesPhrases = true;
};

QList<ListWriter> listWriters()
{
    using enum Fields;
    return {
        {"lines", Words, [](const Rows& rows) { return joinedRows(rows, {}); }},
        {"bullets", Clues, [](const Rows& rows) { return joinedRows(rows, " - ", "\n", "• "); }},
        {"colons", Clues, [](const Rows& rows) { return joinedRows(rows, ": "); }},
        {"spaces", Words, [](const Rows& rows) { return joinedRows(rows, {}, " "); }, false, false},
        {"commas", Words, [](const Rows& rows) { return joinedRows(rows, {}, ", "); }},
        {"CSV", All, [](const Rows& rows) { return csvOfRows(rows, u','); }, true},
        {"semicolons", All, [](const Rows& rows) { return csvOfRows(rows, u';'); }, true},
        {"tabs in UTF-16", All,
         [](const Rows& rows) {
             return encodedAs(QStringConverter::Utf16LE,
                              QChar(QChar::ByteOrderMark) + QString(csvOfRows(rows, u'\t')));
         },
         true},
        {"Markdown", All, [](const Rows& rows) { return joinedRows(rows, " | ", " |\n", "| "); },
         true},
        {"Anki", All,
         [](const Rows& rows) {
             return "#separator:tab\n#html:true\n" + markedUp(rows, "%1\n", "<div>%1</div>\t");
         }},
        {"JSON", All, jsonOfRows},
        {"Hunspell", Words,
         [](const Rows& rows) {
             return QByteArray::number(rows.size()) + '\n' + joinedRows(rows, {}, "/S\n");
         }},
        {"KVTML", Clues,
         [](const Rows& rows) {
             QString text;
             for (const QStringList& row : rows)
                 text += QString("<entry><translation id='0'><text>%1</text><comment>%2</comment>"
                                 "</translation></entry>")
                             .arg(row.first(), row.value(1).toHtmlEscaped());
             return "<kvtml><entries>" + text.toUtf8() + "</entries></kvtml>";
         }},
        {"pack", All,
         [](const Rows& rows) { return writePackFile({.rows = entriesOfRows(rows)}); }},
        {"HTML", All,
         [](const Rows& rows) { return "<table>" + markedUp(rows, "<tr>%1", "<td>%1</td>"); },
         true},
        {"Excel", All,
         [](const Rows& rows) {
             return zipOf(excelMembers(
                 markedUp(rows, "<row>%1</row>", "<c t='inlineStr'><is><t>%1</t></is></c>")));
         },
         true},
        {"Word table", All,
         [](const Rows& rows) {
             return wordFileOf(
                 "<w:tbl>" +
                 markedUp(rows, "<w:tr>%1</w:tr>", "<w:tc><w:p><w:t>%1</w:t></w:p></w:tc>") +
                 "</w:tbl>");
         },
         true},
        {"Word paragraphs", Clues,
         [](const Rows& rows) {
             return wordFileOf(markedUp(rows, "<w:p>%1</w:p>", "<w:t>%1</w:t><w:tab/>"));
         }},
        {"OpenDocument sheet", All,
         [](const Rows& rows) { return openDocumentOf("spreadsheet", openTableOfRows(rows)); },
         true},
        {"OpenDocument table", All,
         [](const Rows& rows) { return openDocumentOf("text", openTableOfRows(rows)); }, true},
        {"OpenDocument list", Words,
         [](const Rows& rows) {
             return openDocumentOf("text", markedUp(rows, "<text:list-item>%1</text:list-item>",
                                                    "<text:p>%1</text:p>"));
         }},
    };
}

} // namespace

class RoundTripTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormatGivesTheSameEntries()
    {
        constexpr quint32 seeds = 30;
        const QList<QStringList> headers{{"Word", "Clue", "Sentence", "Category"},
                                         {"Wort", "Hinweis", "Beispielsatz", "Thema"},
                                         {"Mot", "Indice", "Exemple", "Catégorie"},
                                         {"Palabra", "Pista", "Oración", "Categoría"}};
        for (const ListWriter& writer : listWriters()) {
            for (quint32 seed = 0; seed < seeds; ++seed) {
                RandomList random(seed);
                const auto fields = Fields(seed % (quint32(writer.fields) + 1));
                const Rows rows = random.rows(fields, writer.takesPhrases);
                Rows written = rows;
                if (writer.takesHeader && fields != Fields::Words && random.below(2) == 0)
                    written.prepend(headers.at(random.below(4)).first(rows.first().size()));
                const auto list = parseWordList(writer.write(written), sampleName);
                const QString place = QString("%1, seed %2: ").arg(writer.name).arg(seed);
                QCOMPARE(place + inFull(list), place + inFull(WordList{entriesOfRows(rows)}));
                QCOMPARE(QList<WordEntry>(list->entries), entriesOfRows(rows));
            }
        }
    }
};

WORDHALL_TEST(RoundTripTest)
#include "round_trip_test.moc"
