// A build tool: turns a language's words.txt and entries.txt into files that are read in place.

#include "words/entry_table.h"
#include "words/lexicon.h"

#include <QCoreApplication>
#include <QFile>
#include <QSaveFile>
#include <QTextStream>

using namespace wordhall;

namespace {

Result<QByteArray> indexWords(QFile& file, const QString& language)
{
    QList<LexiconWord> words;
    for (int number = 1; !file.atEnd(); ++number) {
        const QByteArray line = file.readLine().trimmed();
        const qsizetype tab = line.indexOf('\t');
        const bool hasFlags = tab > 0 && line.size() >= tab + 3;
        const qsizetype familiarity = hasFlags ? QByteArrayView("0123").indexOf(line[tab + 1]) : -1;
        const qsizetype role = hasFlags ? QByteArrayView("-etsba").indexOf(line[tab + 2]) : -1;
        if (familiarity < 0 || role < 0)
            return Problem{file.fileName(), number,
                           "expected a word, a tab, a familiarity and a role"};
        const QByteArray marks = line.mid(tab + 3);
        words.append({QString::fromUtf8(line.data(), tab), Familiarity(familiarity), WordRole(role),
                      marks.contains('g'), marks.contains('f')});
    }
    QByteArray lexicon = Lexicon::build(std::move(words), Alphabet(language));
    if (!Lexicon::over(lexicon))
        return Problem{file.fileName(), 0, "too many different letters to index"};
    return lexicon;
}

Result<QByteArray> indexEntries(QFile& file)
{
    int badLine = 0;
    QByteArray table = EntryTable::build(file.readAll(), badLine);
    if (table.isEmpty())
        return Problem{file.fileName(), badLine, "expected a word, a kind and a text, in order"};
    return table;
}

int fail(const QString& message)
{
    QTextStream(stderr) << message << '\n';
    return 1;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 5)
        return fail("Usage: wordhall-indexer lexicon|entries LANGUAGE INPUT OUTPUT");
    QFile input(arguments[3]);
    if (!input.open(QIODevice::ReadOnly))
        return fail(arguments[3] + ": " + input.errorString());
    const Result<QByteArray> bytes =
        arguments[1] == u"entries" ? indexEntries(input) : indexWords(input, arguments[2]);
    if (!bytes)
        return fail(bytes.problem().message());

    QSaveFile output(arguments[4]);
    if (!output.open(QIODevice::WriteOnly) || output.write(*bytes) < 0 || !output.commit())
        return fail(arguments[4] + ": " + output.errorString());
    return 0;
}
