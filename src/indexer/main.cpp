// A build tool: turns a language's words.txt into the lexicon that the games read in place.

#include "words/lexicon.h"

#include <QFile>
#include <QSaveFile>
#include <QTextStream>

using namespace wordhall;

namespace {

Result<QList<LexiconWord>> readWords(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Problem{path, 0, file.errorString()};
    QList<LexiconWord> words;
    for (int number = 1; !file.atEnd(); ++number) {
        const QList<QByteArray> fields = file.readLine().trimmed().split('\t');
        const QByteArray flags = fields.value(1).leftJustified(2);
        const qsizetype familiarity = QByteArrayView("0123").indexOf(flags.at(0));
        const qsizetype role = QByteArrayView("-etsba").indexOf(flags.at(1));
        if (familiarity < 0 || role < 0)
            return Problem{path, number, "expected a word, a tab, a familiarity and a role"};
        words.append({QString::fromUtf8(fields.first()), Familiarity(familiarity), WordRole(role)});
    }
    return words;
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
    if (arguments.size() != 4)
        return fail("Usage: wordhall-indexer LANGUAGE WORDS OUTPUT");
    const Result<QList<LexiconWord>> words = readWords(arguments[2]);
    if (!words)
        return fail(words.problem().message());

    const QByteArray lexicon = Lexicon::build(*words, Alphabet(arguments[1]));
    if (!Lexicon::over(lexicon))
        return fail(arguments[2] + ": too many different letters to index");
    QSaveFile output(arguments[3]);
    if (!output.open(QIODevice::WriteOnly) || output.write(lexicon) < 0 || !output.commit())
        return fail(arguments[3] + ": " + output.errorString());
    return 0;
}
